/** A guest's recovery code, and the page that opens a profile with one. */
import {
  formatRecoveryCode,
  parseRecoveryCode,
  type RecoveredProfile,
  type RecoveryStatus,
} from "@matchblade/protocol";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { adoptProfile, knownCode, makeCode } from "../api/following.ts";
import { fetchAsGuest, refreshServerInfo, secrets } from "../api/server.ts";
import { errorText } from "../content/sentences.ts";
import { rich, t } from "../language/text.ts";
import { loadPart } from "../platform/media.ts";
import { linkTo, retry } from "../platform/routes.ts";
import { preferences } from "../preferences/preferences.ts";
import { CopyLink } from "../widgets/copy-link.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Page, useFirstFocus, useLoaded } from "../widgets/page.tsx";

/** Runs one request at a time, and shows why it failed. */
export function useRequest(): { run(work: () => Promise<void>): Promise<void>; failure: JSX.Element | undefined } {
  const isBusy = useSignal(false);
  const error = useSignal<Error | undefined>(undefined);
  return {
    async run(work) {
      if (isBusy.value) return;
      [isBusy.value, error.value] = [true, undefined];
      await work().catch((thrown: Error) => {
        error.value = thrown;
      });
      isBusy.value = false;
    },
    failure: error.value && (
      <p class="error" role="alert">
        {errorText(error.value)}
      </p>
    ),
  };
}

function QrCode({ link }: { link: string }): JSX.Element {
  const { value: source, error } = useLoaded(async () => {
    const { encodeQR } = await loadPart(() => import("qr"));
    return `data:image/svg+xml,${encodeURIComponent(encodeQR(link, "svg", { border: 4 }))}`;
  }, [link]).value;
  if (error) return <p class="error">{errorText(error)}</p>;
  return <div class="qr-code">{source && <img src={source} alt={t("QR code of the recovery link")} />}</div>;
}

function CodeDialog({ code, onClose }: { code: string; onClose(): void }): JSX.Element {
  // It says at which address another device reaches this server.
  useLoaded(refreshServerInfo, []);
  // Browsers send a fragment to no server, not even as a Referer.
  const link = linkTo(`#/recover/${formatRecoveryCode(code)}`);
  return (
    <Dialog title={t("Recovery code")} class="recovery-code" onClose={onClose}>
      <div class="code-and-qr">
        <QrCode link={link} />
        <div class="stack">
          <code translate={false}>{formatRecoveryCode(code)}</code>
          <CopyLink label={t("Recovery link")} link={link} />
          <p class="note">
            {t(
              "Scan it with your other device, and keep a copy outside this browser. Anyone who has it can play as you.",
            )}
          </p>
        </div>
      </div>
    </Dialog>
  );
}

/** The buttons that make, show and replace the code of this browser's guest. */
function OwnCode({ children }: { children?: JSX.Element }): JSX.Element {
  const status = useLoaded(() => fetchAsGuest<RecoveryStatus>("api/me/recovery"), []);
  const dialog = useSignal<"code" | "replace" | undefined>(undefined);
  const { run, failure } = useRequest();
  const { value, error } = status.value;
  const known = knownCode();
  const code = known?.madeAtMs === value?.madeAtMs ? known?.code : undefined;

  function open(next?: "code" | "replace"): () => void {
    return () => {
      dialog.value = next;
    };
  }

  async function make(): Promise<void> {
    dialog.value = undefined;
    status.value = { value: await makeCode() };
    dialog.value = "code";
  }

  return (
    <>
      {value?.madeAtMs && !code && (
        <p class="note">
          {t("Your code was made in another browser. Only that one can show it, but you can replace it here.")}
        </p>
      )}
      <div class="row">
        {value && (code || !value.madeAtMs) && (
          <button type="button" onClick={code ? open("code") : () => run(make)}>
            {code ? t("Show my code") : t("Make a recovery code")}
          </button>
        )}
        {value?.madeAtMs && (
          <button type="button" class="quiet" onClick={open("replace")}>
            {t("Replace my code")}
          </button>
        )}
        {children}
      </div>
      {failure}
      {error && <p class="error">{errorText(error)}</p>}
      {dialog.value === "code" && code && <CodeDialog code={code} onClose={open()} />}
      {dialog.value === "replace" && (
        <Dialog title={t("Replace your code?")} onClose={open()}>
          <p>
            {t("The old code, link and QR code stop working, and every other browser is signed out of your profile.")}
          </p>
          <div class="pair">
            <button type="button" onClick={open()}>
              {t("Keep it")}
            </button>
            <button type="button" class="primary" onClick={() => run(make)}>
              {t("Replace")}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** The profile's panel. `isKnown` is false if this browser has no profile that the server accepts. */
export function Recovery({ isKnown }: { isKnown: boolean }): JSX.Element {
  const enter = (
    <a class="button quiet" href="#/recover">
      {t("Enter a code")}
    </a>
  );
  return (
    <section class="panel stack recovery" aria-label={t("Take it with you")}>
      <h2>{t("Take it with you")}</h2>
      <p class="note">
        {isKnown
          ? t(
              "A recovery code opens this profile on another device, or here if the browser clears its storage. Safari does so after a week away.",
            )
          : t("Played here before? A recovery code brings your profile back. You can make one after your first raid.")}
      </p>
      {isKnown ? <OwnCode>{enter}</OwnCode> : <div class="row">{enter}</div>}
    </section>
  );
}

function showProfile(): void {
  // With storage blocked, the history entry is what survives a refresh.
  history.replaceState(secrets(), "", "#/profile");
  retry();
}

function switchTo(profile: RecoveredProfile): void {
  adoptProfile(profile);
  showProfile();
}

function AskToDisplace({ profile }: { profile: RecoveredProfile }): JSX.Element {
  const keep = useFirstFocus<HTMLButtonElement>();
  return (
    <section class="panel stack recovery" aria-label={t("Switch profiles?")}>
      <h2>{t("Switch profiles?")}</h2>
      <p>
        {rich(
          "This browser is {own}, with {ownRaids, plural, one {# raid} other {# raids}}. The code opens {other}, with {raids, plural, one {# raid} other {# raids}}.",
          {
            own: <bdi class="who">{preferences.value.name}</bdi>,
            ownRaids: profile.displacedRaids,
            other: <bdi class="who">{profile.name}</bdi>,
            raids: profile.raids,
          },
        )}
      </p>
      <p class="note">
        {t("The two are not merged. To come back to this browser's profile, save its own code first.")}
      </p>
      <OwnCode />
      <div class="pair">
        <button type="button" ref={keep} onClick={showProfile}>
          {t("Keep mine")}
        </button>
        <button type="button" class="primary" onClick={() => switchTo(profile)}>
          {t("Switch")}
        </button>
      </div>
    </section>
  );
}

export function RecoverPage(): JSX.Element {
  const typed = useSignal("");
  const displacing = useSignal<RecoveredProfile | undefined>(undefined);
  const field = useFirstFocus<HTMLInputElement>();
  const { run, failure } = useRequest();

  async function recover(): Promise<void> {
    const profile = await fetchAsGuest<RecoveredProfile>("api/recover", { code: typed.value });
    // The player may have left this page meanwhile.
    if (!field.current?.isConnected) return;
    if (profile.displacedRaids > 0) displacing.value = profile;
    else switchTo(profile);
  }

  useEffect(() => {
    const linked = location.hash.replace(/^#\/recover\/?/i, "");
    if (linked === "") return;
    // The code leaves the address bar and the Back button's list.
    history.replaceState(history.state, "", "#/recover");
    typed.value = formatRecoveryCode(parseRecoveryCode(linked) ?? "") || linked;
    void run(recover);
  }, []);

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    void run(recover);
  }

  return (
    <Page title={t("Recover")} class="recover">
      {displacing.value ? (
        <AskToDisplace profile={displacing.value} />
      ) : (
        <form class="panel stack recovery" onSubmit={onSubmit}>
          <label class="field">
            <span>{t("Recovery code or link")}</span>
            <input
              ref={field}
              value={typed.value}
              maxLength={1000}
              autoComplete="off"
              autoCapitalize="characters"
              spellcheck={false}
              onInput={({ currentTarget }) => {
                typed.value = currentTarget.value;
              }}
            />
          </label>
          {failure}
          <button type="submit" class="primary">
            {t("Open profile")}
          </button>
          <p class="note">{t("To get a code, open Profile in the browser where you have played.")}</p>
        </form>
      )}
    </Page>
  );
}
