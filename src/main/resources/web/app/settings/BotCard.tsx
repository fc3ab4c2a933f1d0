import { useState } from "react";
import { SOCKET_URL } from "../client/connection";
import { Button } from "../design/Button";
import { Field } from "../design/Form";
import type { Prompt } from "../design/FormDialog";
import { PlayerName } from "../design/PlayerName";
import { Secret } from "../design/Secret";
import type { BotAccount, NewToken, SessionEntry } from "../protocol/accounts";
import { request } from "../protocol/requests";
import { dateText } from "../rules/words";

interface Props {
  bot: BotAccount;
  ask(prompt: Prompt): void;
  onChanged(): void;
}

export function BotCard({ bot: { player, tokens }, ask, onChanged }: Props) {
  const [fresh, setFresh] = useState<NewToken | null>(null);
  const { name } = player;

  const issuing: Prompt = {
    title: "Make a token",
    consequence: `Whoever holds it can play as ${player.name}, until you revoke it.`,
    fields: <Field label="Label" name="label" hint="To tell it from others: where will it run?" />,
    yes: "Make the token",
    async onYes(entered) {
      const body = { label: entered("label") };
      setFresh(await request("POST /me/bots/{name}/tokens", { name, body }));
      onChanged();
    },
  };
  const deletion: Prompt = {
    title: "Delete this bot?",
    consequence: `${player.name}, its ratings and its tokens go for good. This cannot be undone.`,
    yes: "Delete for good",
    onYes: () => request("DELETE /me/bots/{name}", { name }).then(onChanged),
  };
  const revocation = ({ id, label }: SessionEntry): Prompt => ({
    title: "Revoke this token?",
    consequence: `A program that uses “${label}” is disconnected at once.`,
    yes: "Revoke",
    async onYes() {
      await request("DELETE /me/bots/{name}/tokens/{id}", { name, id });
      if (fresh?.id === id) setFresh(null);
      onChanged();
    },
  });

  return (
    <li className="bot-card stack">
      <div className="cluster spread">
        <PlayerName player={player} />
        <div className="cluster">
          <Button
            look="small"
            aria-label={`Make a token for ${player.name}`}
            onClick={() => ask(issuing)}
          >
            Make a token
          </Button>
          <Button
            look="small quiet"
            aria-label={`Delete ${player.name}`}
            onClick={() => ask(deletion)}
          >
            Delete
          </Button>
        </div>
      </div>
      {fresh && (
        <Secret noun="token" secret={fresh.token} onDone={() => setFresh(null)}>
          Your program connects to <code>{SOCKET_URL}</code> with the header{" "}
          <code>Authorization: Bearer TOKEN</code>.
        </Secret>
      )}
      {tokens.length === 0 ? (
        <p className="aside">It has no token, so no program can play as it.</p>
      ) : (
        <ul className="rows" aria-label={`Tokens of ${player.name}`}>
          {tokens.map((token) => (
            <li key={token.id}>
              <div className="grow">
                <bdi>{token.label}</bdi>
                <p className="aside">
                  Made {dateText(token.createdAt)} · Last seen {dateText(token.seenAt)}
                </p>
              </div>
              <Button
                look="small quiet"
                aria-label={`Revoke the token ${token.label}`}
                onClick={() => ask(revocation(token))}
              >
                Revoke
              </Button>
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}
