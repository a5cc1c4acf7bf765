import type { JSX } from "preact";
import type { Banner } from "../content/banners.ts";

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
