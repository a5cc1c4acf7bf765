import type { PackCredits } from "@matchblade/protocol";
import type { JSX } from "preact";
import { serverInfo } from "../api/server.ts";
import { t } from "../language/text.ts";

/** What a pack says of itself. Its name and author take one line, which opens to show the rest. */
export function PackCredit({ name, version, author, description, licence }: PackCredits): JSX.Element {
  const pack = `${name} ${version}`.trim();
  const title = author ? t("Pack: {pack}, by {author}", { pack, author }) : t("Pack: {pack}", { pack });
  if (!description && !licence) return <p class="note pack-credit">{title}</p>;
  return (
    <details class="note pack-credit">
      <summary>{title}</summary>
      {description && <p dir="auto">{description}</p>}
      {licence && <p>{t("Licence: {licence}", { licence })}</p>}
    </details>
  );
}

/** Nothing, unless a pack brought this boss. */
export function BossCredit({ bossId }: { bossId: string }): JSX.Element | null {
  const pack = serverInfo.value?.packs.find(({ bosses }) => bosses.includes(bossId));
  return pack ? <PackCredit {...pack} /> : null;
}
