import type { JSX } from "preact";
import { rich, t } from "../language/text.ts";
import { isLoopback, linkTo } from "../platform/routes.ts";
import { CopyLink } from "../widgets/copy-link.tsx";

const HOME_NETWORK = /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}$|\.local$/;

/** Says who cannot open a link, and tells someone at the server's own machine how to reach them. */
function Reach({ link }: { link: string }): JSX.Element | null {
  const limit = isLoopback(link)
    ? t("Only this computer can open this link.")
    : HOME_NETWORK.test(new URL(link).hostname) && t("Only people on your network can open this link.");
  if (!limit) return null;
  if (!isLoopback(location.href)) return <p class="note">{limit}</p>;
  const command = <code translate={false}>cloudflared tunnel --url {location.origin}</code>;
  return (
    <details class="note reach">
      <summary>{limit}</summary>
      <p>
        {rich(
          "For friends elsewhere, run a tunnel such as {command}. Open the address that it prints, and invite them from there.",
          { command },
        )}
      </p>
    </details>
  );
}

export function InviteLink({ raidId }: { raidId: string }): JSX.Element {
  const link = linkTo(`raid/${raidId}`);
  return (
    <>
      <CopyLink label={t("Invite link")} link={link} />
      <Reach link={link} />
    </>
  );
}
