import type { JSX } from "preact";
import { t } from "../language/text.ts";
import { isLoopback, linkTo } from "../platform/routes.ts";
import { CopyLink } from "../widgets/copy-link.tsx";

export function InviteLink({ raidId }: { raidId: string }): JSX.Element {
  const link = linkTo(`#/raid/${raidId}`);
  return (
    <>
      <CopyLink label={t("Invite link")} link={link} />
      {isLoopback(link) && <p class="note">{t("Friends cannot open this link. The host can set publicUrl.")}</p>}
    </>
  );
}
