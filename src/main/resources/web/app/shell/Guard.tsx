import { Component, type ReactNode } from "react";
import { Button } from "../design/Button";
import { Screen } from "../design/Screen";
import { Failure } from "../design/States";
import { asRefusal } from "../protocol/refusal";
import { t } from "../text/messages";

/** Keeps a screen that fails to draw from leaving a blank page. */
export class Guard extends Component<{ children: ReactNode }, { cause: string | null }> {
  override state = { cause: null };

  static getDerivedStateFromError(error: unknown) {
    return { cause: asRefusal(error).message };
  }

  override render() {
    if (this.state.cause === null) return this.props.children;
    return (
      <Screen title={t("crash.title")} width="narrow">
        <Failure title={t("crash.heading")} cause={this.state.cause}>
          <Button look="primary" onClick={() => location.reload()}>
            {t("crash.reload")}
          </Button>
        </Failure>
      </Screen>
    );
  }
}
