import { dispatch } from "../client/appState";
import { announce } from "../client/toasts";
import { Button } from "../design/Button";
import { type Entered, Field, Form, NameField } from "../design/Form";
import { Panel } from "../design/Screen";
import { request } from "../protocol/requests";
import type { Player } from "../protocol/values";

export function ChangeName() {
  async function rename(entered: Entered): Promise<void> {
    const player = await request("PUT /me/name", { body: { name: entered("name").trim() } });
    dispatch({ type: "player.updated", player });
    announce(`You are now ${player.name}.`);
  }
  return (
    <Panel title="Name">
      <Form onSubmit={rename} buttons={<Button type="submit">Change name</Button>}>
        <NameField label="New name" />
        <p className="aside">
          Your games and ratings follow you. Your old name becomes free for anyone to take.
        </p>
      </Form>
    </Panel>
  );
}

export function ChangePassword({ me, onChanged }: { me: Player; onChanged(): void }) {
  async function change(entered: Entered): Promise<void> {
    const body = { current: entered("current"), password: entered("new") };
    await request("PUT /me/password", { body });
    announce("Your password is changed, and your other sessions have ended.");
    onChanged();
  }
  return (
    <Panel title="Password">
      <Form onSubmit={change} buttons={<Button type="submit">Change password</Button>}>
        {/* It tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={me.name} />
        <CurrentPassword />
        <Field
          label="New password"
          name="new"
          type="password"
          autoComplete="new-password"
          hint="At least 8 characters. Your other sessions will end."
        />
      </Form>
    </Panel>
  );
}

export function CurrentPassword() {
  return (
    <Field
      label="Current password"
      name="current"
      type="password"
      autoComplete="current-password"
    />
  );
}
