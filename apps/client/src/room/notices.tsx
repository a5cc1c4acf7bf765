import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { dropText } from "../content/sentences.ts";
import { t } from "../language/text.ts";
import { HOME } from "../platform/routes.ts";
import type { Session } from "../play/session.ts";

/** A popover that opens anew with each piece of `news` and each dialog, which lifts it above them all. */
function OnTop(props: { class: string; news?: string; children: ComponentChildren }): JSX.Element {
  const popover = useRef<HTMLDivElement>(null);
  useEffect(() => {
    function lift(): void {
      popover.current?.togglePopover?.(false);
      popover.current?.togglePopover?.(true);
    }
    const onToggle = ({ target }: Event): unknown => target instanceof HTMLDialogElement && lift();
    lift();
    addEventListener("toggle", onToggle, true);
    return () => removeEventListener("toggle", onToggle, true);
  }, [props.news]);
  return (
    <div class={props.class} role="status" popover="manual" ref={popover}>
      {props.children}
    </div>
  );
}

/** A shutdown's warning has a line of its own, so that nothing else that the game has to say hides it. */
export function NoticeLines({ session }: { session: Session }): JSX.Element {
  const passing = session.notices.passing.value;
  const dropped = session.dropped.value;
  return (
    <>
      {session.notices.isShuttingDown.value && !dropped && (
        <OnTop class="shutdown">{t("The server is shutting down soon.")}</OnTop>
      )}
      <OnTop class="notices" news={`${dropped} ${passing}`}>
        {dropped && (
          <p class="notice bad">
            <i class="spinner" />
            {dropText(dropped)}
            <a href={HOME}>{t("Leave")}</a>
          </p>
        )}
        {passing && (
          <p class="notice" data-answer={session.notices.isAnswer.value}>
            {passing}
          </p>
        )}
      </OnTop>
    </>
  );
}
