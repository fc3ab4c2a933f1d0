import { type FormEvent, useEffect, useLayoutEffect, useRef, useState } from "react";
import { useIsStaff } from "../client/access";
import { dispatch, useApp, useEpoch, useMe } from "../client/appState";
import { socket } from "../client/connection";
import { announceChat, complain } from "../client/toasts";
import { Button, IconButton } from "../design/Button";
import { PlayerName } from "../design/PlayerName";
import { Panel } from "../design/Screen";
import { usePrompt } from "../design/usePrompt";
import { promptFor, removeMessage } from "../moderation/actions";
import { reportMessage } from "../moderation/reporting";
import { type ChatLine, channelOf } from "../state/chat";
import { t } from "../text/messages";
import { blockPrompt } from "./blockPlayer";

const LONGEST_MESSAGE = 280;
const NEAR_BOTTOM_PX = 40;

/** Which chat: a game's, a group's, or with neither the lobby's. */
type Place = { game?: string; group?: string };

function useMessages({ game, group }: Place): readonly ChatLine[] | undefined {
  const epoch = useEpoch();
  useEffect(() => {
    if (!epoch) return;
    dispatch({ type: "chat.joining", game: game ?? null, group });
    socket
      .request("chat.join", { game, group })
      .then(
        ({ messages }) => dispatch({ type: "chat.history", game: game ?? null, group, messages }),
        complain,
      );
    return () => socket.tell("chat.leave", { game, group });
  }, [epoch, game, group]);
  return useApp((state) => state.chats[channelOf({ game, group })]);
}

export function Chat({ title, hint, ...place }: Place & { title: string; hint: string }) {
  const me = useMe();
  const staff = useIsStaff();
  const messages = useMessages(place);
  const [ask, dialog] = usePrompt();
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);

  // New lines scroll into view, unless the reader has gone back to older ones.
  useLayoutEffect(() => {
    if (messages && following.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [messages]);

  // On a phone a game's chat is below the boards, where a new line would go unseen.
  const latest = messages?.at(-1);
  useEffect(() => {
    const unseen = (log.current?.getBoundingClientRect().top ?? 0) > innerHeight - NEAR_BOTTOM_PX;
    if (latest?.live && latest.game && unseen) announceChat(latest.from.name, latest.text);
  }, [latest]);

  return (
    <Panel title={title}>
      <div
        ref={log}
        className="chat-log"
        role="log"
        aria-label={title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: box }) => {
          following.current = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_BOTTOM_PX;
        }}
      >
        {!messages?.length && <p className="aside">{hint}</p>}
        {messages?.map(({ id, from, text }) => (
          <div key={id} className="chat-line">
            <p className="grow">
              <PlayerName player={from} /> <bdi className="chat-text">{text}</bdi>
            </p>
            {from.id !== me?.id && (
              <>
                {staff && (
                  <IconButton
                    icon="close"
                    label={t("chat.remove", { name: from.name })}
                    onClick={() => ask(promptFor(removeMessage({ id, from, text })))}
                  />
                )}
                <IconButton
                  icon="flag"
                  label={t("chat.report", { name: from.name })}
                  onClick={() => ask(reportMessage({ id, from, text }))}
                />
                <IconButton
                  icon="block"
                  label={t("block.named", { name: from.name })}
                  onClick={() => ask(blockPrompt(from))}
                />
              </>
            )}
          </div>
        ))}
      </div>
      <Composer {...place} />
      {dialog}
    </Panel>
  );
}

function Composer(place: Place) {
  const [draft, setDraft] = useState("");

  function send(event: FormEvent): void {
    event.preventDefault();
    const text = draft.trim();
    if (!text) return;
    setDraft("");
    socket.request("chat.send", { ...place, text }).catch((error) => {
      complain(error);
      setDraft((typedSince) => typedSince || text);
    });
  }

  return (
    <form className="inline-form" onSubmit={send}>
      <input
        className="input"
        aria-label={t("chat.message")}
        placeholder={t("chat.placeholder")}
        autoComplete="off"
        enterKeyHint="send"
        maxLength={LONGEST_MESSAGE}
        value={draft}
        onChange={(event) => setDraft(event.target.value)}
      />
      <Button type="submit">{t("chat.send")}</Button>
    </form>
  );
}
