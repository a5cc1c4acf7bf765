import type { JSX } from "preact";
import { isLoopback, linkTo } from "../platform/routes.ts";
import { CopyLink } from "../widgets/copy-link.tsx";

export function InviteLink({ raidId }: { raidId: string }): JSX.Element {
  const link = linkTo(`#/raid/${raidId}`);
  return (
    <>
      <CopyLink label="Invite link" link={link} />
      {isLoopback(link) && <p class="note">Friends cannot open this link. The host can set publicUrl.</p>}
    </>
  );
}
