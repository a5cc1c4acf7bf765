import { CALLS, type Call, MAX_CHAT_LENGTH, normaliseChat } from "@matchblade/protocol";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { serverInfo } from "../api/server.ts";
import { device, isTyping } from "../controls/controls.ts";
import { Prompt } from "../controls/prompt.tsx";
import { rich, t, translated } from "../language/text.ts";
import { useWindowEvent } from "../platform/window-event.ts";
import type { Session } from "../play/session.ts";
import { isMuted } from "../preferences/muted.ts";
import { preferences } from "../preferences/preferences.ts";
import { HostText } from "../widgets/host-text.tsx";

function ChatLog({ session }: { session: Session }): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  const { showChat } = preferences.value;
  const lines = session.chat.value.filter(({ from }) => !from || (showChat && !isMuted(from.guestId)));
  const unsent = session.unsentChat.value;
  useLayoutEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines.at(-1), unsent]);
  // The server's other lines hold players' names, which must not become links.
  const hostsWords = [serverInfo.value?.motd, serverInfo.value?.announcement];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <div class="chat-log" role="log" aria-label={t("Chat")} tabIndex={0} ref={log}>
      {lines.map(({ id, from, text }) => (
        <p key={id} class={!from ? "from-server" : from.seat < 0 ? "seatless" : `seat-${from.seat}`}>
          {from && <bdi class="name">{from.name}</bdi>}{" "}
          <bdi>{!from && hostsWords.includes(text) ? <HostText text={text} /> : text}</bdi>
        </p>
      ))}
      {unsent.map((text, place) => (
        <p key={`unsent ${place}`} class="unsent">
          {rich("Waiting to send: {text}", { text: <bdi>{text}</bdi> })}
        </p>
      ))}
    </div>
  );
}

/** The chat's text field. With `onDone`, it closes after one line, as it does in a fight. */
function ChatBox({ session, onDone }: { session: Session; onDone?(): void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const { chatDraft, chatOpen } = session;
  // On a phone the focus would raise a keyboard over the quick calls.
  const takesFocus = useRef(chatOpen.peek() && (device.peek() === "keyboard" || isTyping())).current;
  useLayoutEffect(() => {
    if (takesFocus) field.current?.focus();
    // The lobby's permanent field takes over from the fight's pop-up one.
    if (!onDone) chatOpen.value = false;
  }, []);

  function finish(): void {
    chatDraft.value = "";
    onDone?.();
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    const text = normaliseChat(chatDraft.peek());
    if (text) session.say(text);
    finish();
  }

  const refusal = session.notices.chatRefusal.value;
  const locked = refusal?.textCode === "callsOnly" ? t("Quick calls only on this server") : t("You are muted");
  return (
    <form onSubmit={onSubmit}>
      <input
        ref={field}
        aria-label={t("Chat message")}
        placeholder={refusal ? locked : t("Say something…")}
        readOnly={refusal !== undefined}
        maxLength={MAX_CHAT_LENGTH}
        autoComplete="off"
        enterKeyHint="send"
        dir="auto"
        // Without this, a dialog that opens around the field would take the focus away.
        autofocus={takesFocus}
        value={chatDraft.value}
        onInput={({ currentTarget }) => {
          chatDraft.value = currentTarget.value;
        }}
        onKeyDown={(event) => event.key === "Escape" && onDone && finish()}
      />
    </form>
  );
}

export function LobbyChat({ session }: { session: Session }): JSX.Element {
  return (
    <div class="chat">
      <ChatLog session={session} />
      {!session.spectate && <ChatBox session={session} />}
    </div>
  );
}

export function FightChat({ session }: { session: Session }): JSX.Element {
  const open = session.chatOpen.value;
  function close(): void {
    session.chatOpen.value = false;
  }
  useWindowEvent("pointerdown", ({ target }) => target instanceof Element && target.matches(".surface") && close());
  function call(name: Call): void {
    session.link.send("call", { call: name });
    close();
  }
  return (
    <div class="chat fight-chat" data-open={open}>
      <ChatLog session={session} />
      {open && (
        <>
          <div class="calls">
            {(session.isWaiting ? [] : (Object.keys(CALLS) as Call[])).map((name) => (
              <button key={name} type="button" onClick={() => call(name)}>
                {translated(CALLS[name])} <Prompt action={name} />
              </button>
            ))}
          </div>
          <ChatBox session={session} onDone={close} />
        </>
      )}
    </div>
  );
}
