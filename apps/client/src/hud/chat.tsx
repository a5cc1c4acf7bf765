import { CALLS, type Call, MAX_CHAT_LENGTH, normaliseChat } from "@matchblade/protocol";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { serverInfo } from "../app/server.ts";
import { device } from "../controls/controls.ts";
import { Prompt } from "../controls/prompt.tsx";
import { muted, type Session } from "../play/session.ts";
import { preferences } from "../preferences/preferences.ts";

function ChatLog({ session }: { session: Session }): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  const { showChat } = preferences.value;
  const lines = session.chat.value.filter(({ from }) => !from || (showChat && !muted.value.has(from.guestId)));
  useLayoutEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines.at(-1)]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <div class="chat-log" role="log" aria-label="Chat" tabIndex={0} ref={log}>
      {lines.map(({ id, from, text }) => (
        <p key={id} class={from ? `seat-${from.seat}` : "from-server"}>
          {from && <bdi class="name">{from.name}</bdi>} <bdi>{text}</bdi>
        </p>
      ))}
    </div>
  );
}

/** `onDone` makes it a box that opens for one line, as in a fight. */
function ChatBox({ session, onDone }: { session: Session; onDone?(): void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // On a phone the focus would raise a keyboard over the quick calls.
    if (onDone && device.peek() === "keyboard") field.current?.focus();
  }, []);

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (field.current === null) return;
    const text = normaliseChat(field.current.value);
    if (text) session.link.send("chat", { text });
    field.current.value = "";
    onDone?.();
  }

  const callsOnly = serverInfo.value?.chat === "calls";
  return (
    <form onSubmit={onSubmit}>
      <input
        ref={field}
        aria-label="Chat message"
        placeholder={callsOnly ? "Quick calls only on this server" : "Say something…"}
        readOnly={callsOnly}
        maxLength={MAX_CHAT_LENGTH}
        autoComplete="off"
        enterKeyHint="send"
        dir="auto"
        onKeyDown={(event) => event.key === "Escape" && onDone?.()}
      />
    </form>
  );
}

export function LobbyChat({ session }: { session: Session }): JSX.Element {
  return (
    <div class="chat">
      <ChatLog session={session} />
      {session.room.value?.seat !== undefined && <ChatBox session={session} />}
    </div>
  );
}

export function FightChat({ session }: { session: Session }): JSX.Element {
  const open = session.chatOpen.value;
  function close(): void {
    session.chatOpen.value = false;
  }
  useEffect(() => {
    const onPress = ({ target }: Event): unknown => target instanceof Element && target.matches(".surface") && close();
    addEventListener("pointerdown", onPress);
    return () => removeEventListener("pointerdown", onPress);
  }, [session]);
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
            {(Object.keys(CALLS) as Call[]).map((name) => (
              <button key={name} type="button" onClick={() => call(name)}>
                {CALLS[name]} <Prompt action={name} />
              </button>
            ))}
          </div>
          <ChatBox session={session} onDone={close} />
        </>
      )}
    </div>
  );
}
