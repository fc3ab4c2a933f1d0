import { BotTag } from "../design/PlayerName";
import { SignalFlag } from "../design/SignalFlag";
import type { Player } from "../protocol/values";
import { t } from "../text/messages";

/** The host across the table from an empty seat. */
export function Seats({ host, vacancy }: { host: Player; vacancy: string }) {
  return (
    <div className="seats">
      <p className="seat">
        <SignalFlag name={host.name} />
        <bdi>{host.name}</bdi>
        <BotTag player={host} />
      </p>
      <span className="stencil">{t("common.versus")}</span>
      <p className="seat">
        <span className="flag vacant stencil" aria-hidden="true">
          ?
        </span>
        {vacancy}
      </p>
    </div>
  );
}
