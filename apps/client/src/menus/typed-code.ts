import {
  findInvitationCode,
  findRaidId,
  invitationPath,
  parseRecoveryCode,
  RAID_ID_LENGTH,
  RECOVERY_CODE_LENGTH,
  type TextCode,
} from "@matchblade/protocol";

/** Where a code or a link leads, or else the mistake in the kind of code that it is most like. */
export function readCode(typed: string): { path?: string; mistake?: TextCode } {
  const raidId = findRaidId(typed);
  if (raidId) return { path: `#/raid/${raidId}` };
  const recoveryCode = parseRecoveryCode(typed);
  if (recoveryCode) return { path: `#/recover/${recoveryCode}` };
  // A recovery code is written in groups. One that lacks a group is as long as an invitation's code.
  const invitation = !/^\w{4}(\W\w{4})+$/.test(typed.trim()) && findInvitationCode(typed);
  if (invitation) return { path: invitationPath(invitation) };
  if (/\/join\//i.test(typed)) return { mistake: "badInvitation" };
  const isLong = typed.replace(/\W/g, "").length >= (RAID_ID_LENGTH + RECOVERY_CODE_LENGTH) / 2;
  return { mistake: (typed.includes("/") ? /\/recover\//i.test(typed) : isLong) ? "badRecoveryCode" : "badCode" };
}
