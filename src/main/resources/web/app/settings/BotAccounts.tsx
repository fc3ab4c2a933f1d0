import { useResource } from "../client/useResource";
import { useSteady } from "../client/useSteady";
import { Button } from "../design/Button";
import { NameField } from "../design/Form";
import type { Prompt } from "../design/FormDialog";
import { Panel } from "../design/Screen";
import { Empty, Loaded } from "../design/States";
import { usePrompt } from "../design/usePrompt";
import { apiUrl, request } from "../protocol/requests";
import { t } from "../text/messages";
import { BotCard } from "./BotCard";

export function BotAccounts() {
  const bots = useSteady(useResource(apiUrl("GET /me/bots", {})));
  const [ask, dialog] = usePrompt();
  const creation: Prompt = {
    title: t("common.createBot"),
    consequence: t("botAccounts.create.consequence"),
    fields: <NameField label={t("botAccounts.create.name")} />,
    yes: t("botAccounts.create.yes"),
    onYes: (entered) =>
      request("POST /me/bots", { body: { name: entered("name").trim() } }).then(bots.reload),
  };
  return (
    <Panel
      title={t("botAccounts.title")}
      aside={
        <Button look="small" icon="chip" onClick={() => ask(creation)}>
          {t("common.createBot")}
        </Button>
      }
    >
      <Loaded resource={bots} what="bots">
        {({ items }) =>
          items.length === 0 ? (
            <Empty title={t("botAccounts.empty.title")} hint={t("botAccounts.empty.hint")} />
          ) : (
            <ul className="stack" aria-label={t("botAccounts.title")}>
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
