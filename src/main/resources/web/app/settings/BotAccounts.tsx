import { useResource } from "../client/useResource";
import { useSteady } from "../client/useSteady";
import { Button } from "../design/Button";
import { NameField } from "../design/Form";
import type { Prompt } from "../design/FormDialog";
import { Panel } from "../design/Screen";
import { Empty, Loaded } from "../design/States";
import { usePrompt } from "../design/usePrompt";
import type { BotAccount } from "../protocol/accounts";
import type { Page } from "../protocol/records";
import { request } from "../protocol/requests";
import { BotCard } from "./BotCard";

export function BotAccounts() {
  const bots = useSteady(useResource<Page<BotAccount>>("/me/bots"));
  const [ask, dialog] = usePrompt();
  const creation: Prompt = {
    title: "Create a bot",
    consequence: "It has its own name and rating, and is labelled as a bot wherever it plays.",
    fields: <NameField label="Bot's name" />,
    yes: "Create",
    onYes: (entered) =>
      request("POST /me/bots", { body: { name: entered("name").trim() } }).then(bots.reload),
  };
  return (
    <Panel
      title="Bot accounts"
      aside={
        <Button look="small" icon="chip" onClick={() => ask(creation)}>
          Create a bot
        </Button>
      }
    >
      <Loaded resource={bots} what="your bots">
        {({ items }) =>
          items.length === 0 ? (
            <Empty
              title="You have no bots"
              hint="A bot account lets a program of yours play people, and other bots for a rating."
            />
          ) : (
            <ul className="stack" aria-label="Bot accounts">
              {items.map((bot) => (
                <BotCard key={bot.player.id} bot={bot} ask={ask} onChanged={bots.reload} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {dialog}
    </Panel>
  );
}
