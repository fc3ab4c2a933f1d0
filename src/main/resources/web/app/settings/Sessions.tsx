import { announce } from "../client/toasts";
import type { Resource } from "../client/useResource";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { Panel } from "../design/Screen";
import { Loaded } from "../design/States";
import type { SessionEntry } from "../protocol/accounts";
import type { Page } from "../protocol/records";
import { request } from "../protocol/requests";
import { dateText } from "../rules/words";

const METHODS: Record<string, string> = {
  guest: "Guest",
  password: "Password",
  sso: "Single sign-on",
};

export function Sessions({ sessions }: { sessions: Resource<Page<SessionEntry>> }) {
  return (
    <Panel title="Sessions">
      <p className="aside">Where you are logged in. Revoke any that you do not recognise.</p>
      <Loaded resource={sessions} what="your sessions">
        {({ items }) => (
          <ul className="rows" aria-label="Sessions">
            {items.map((session) => (
              <SessionRow key={session.id} session={session} onRevoked={sessions.reload} />
            ))}
          </ul>
        )}
      </Loaded>
    </Panel>
  );
}

function SessionRow({ session, onRevoked }: { session: SessionEntry; onRevoked(): void }) {
  const [run, busy] = useTask();
  const label = session.label || "An unknown device";
  const facts = [
    METHODS[session.method],
    `Since ${dateText(session.createdAt)}`,
    `Last seen ${dateText(session.seenAt)}`,
  ];

  async function revoke(): Promise<void> {
    await request("DELETE /sessions/{id}", { id: session.id }).finally(onRevoked);
    announce("That session has ended.");
  }

  return (
    <li>
      <div className="grow">
        <strong>{label}</strong>
        <p className="aside">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      {session.current ? (
        <span className="tag">This browser</span>
      ) : (
        <Button
          look="small quiet"
          aria-label={`Revoke the session on ${label}`}
          aria-busy={busy}
          onClick={() => run(revoke)}
        >
          Revoke
        </Button>
      )}
    </li>
  );
}
