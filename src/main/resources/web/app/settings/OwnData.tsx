import { useAccess } from "../client/access";
import { navigate } from "../client/router";
import { deleteAccount } from "../client/session";
import { announce } from "../client/toasts";
import { Button } from "../design/Button";
import type { Prompt } from "../design/FormDialog";
import { Icon } from "../design/Icon";
import { Panel } from "../design/Screen";
import { usePrompt } from "../design/usePrompt";
import { API } from "../protocol/http";
import { CurrentPassword } from "./Credentials";

function deletionPrompt(needsPassword: boolean): Prompt {
  return {
    title: "Delete your account?",
    consequence:
      "Your name, ratings and bots go for good. Your opponents keep their matches, against “Anonymous”. This cannot be undone.",
    fields: needsPassword && <CurrentPassword />,
    yes: "Delete for good",
    async onYes(entered) {
      await deleteAccount(entered("current"));
      navigate("/");
      announce("Your account is deleted.");
    },
  };
}

export function OwnData() {
  const { method } = useAccess();
  const [ask, dialog] = usePrompt();
  return (
    <Panel title="Your data">
      <p className="aside">
        Take a copy of all that this server holds about you, as one JSON file, or leave for good.
      </p>
      <div className="cluster">
        <a className="button" download href={`${API}/me/export`}>
          <Icon name="download" />
          Export my data
        </a>
        <Button
          look="quiet"
          icon="warning"
          onClick={() => ask(deletionPrompt(method === "password"))}
        >
          Delete my account
        </Button>
      </div>
      {dialog}
    </Panel>
  );
}
