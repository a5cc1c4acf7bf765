import { Outcome, type RaidEvent } from "@matchblade/sim";
import type { JSX } from "preact";

export interface Banner {
  title: string;
  detail: string;
  tone: "good" | "bad" | "ward";
}

export const OUTCOME_BANNERS: Record<number, Banner> = {
  [Outcome.Victory]: { title: "Victory", detail: "Its heart is broken.", tone: "good" },
  [Outcome.Wiped]: { title: "Defeat", detail: "The whole party is down.", tone: "bad" },
  [Outcome.OutOfTime]: { title: "Out of time", detail: "The boss outlasted you.", tone: "bad" },
};

/** The turns of a fight that the whole party should notice. */
function bannerOf(event: RaidEvent): Banner | undefined {
  switch (event.kind) {
    case "staggered":
      return { title: "Staggered!", detail: "Lob your bombs under it", tone: "good" };
    case "phaseBegan":
      return { title: `Phase ${event.phase + 1}`, detail: "Warded: break its guard again", tone: "ward" };
    case "enraged":
      return { title: "Enraged!", detail: "Finish it now", tone: "bad" };
    case "ended":
      return OUTCOME_BANNERS[event.outcome];
    default:
      return undefined;
  }
}

/** Always a new object, so that the same banner can be shown twice running. */
export function latestBanner(events: readonly RaidEvent[]): Banner | undefined {
  const banner = events.map(bannerOf).findLast((each) => each !== undefined);
  return banner && { ...banner };
}

/** The style sheet fades each banner out after a few seconds. */
export function BannerLine({ banner }: { banner: Banner | undefined }): JSX.Element {
  return (
    <div class="banner-slot" role="status">
      {banner && (
        <p key={banner} class={`banner ${banner.tone}`}>
          <strong>{banner.title}</strong>
          <span>{banner.detail}</span>
        </p>
      )}
    </div>
  );
}
