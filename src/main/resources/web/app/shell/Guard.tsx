import { Component, type ReactNode } from "react";
import { Button } from "../design/Button";
import { Screen } from "../design/Screen";
import { Failure } from "../design/States";
import { asRefusal } from "../protocol/refusal";

/** Keeps a screen that fails to draw from leaving a blank page. */
export class Guard extends Component<{ children: ReactNode }, { cause: string | null }> {
  override state = { cause: null };

  static getDerivedStateFromError(error: unknown) {
    return { cause: asRefusal(error).message };
  }

  override render() {
    if (this.state.cause === null) return this.props.children;
    return (
      <Screen title="Run aground" width="narrow">
        <Failure
          title="This screen failed. Your games are safe on the server."
          cause={this.state.cause}
        >
          <Button look="primary" onClick={() => location.reload()}>
            Reload
          </Button>
        </Failure>
      </Screen>
    );
  }
}
