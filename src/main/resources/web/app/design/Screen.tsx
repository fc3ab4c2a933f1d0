import { type ReactNode, useEffect } from "react";
import { Store } from "../client/store";
import type { Labelled } from "../text/catalogue";
import { labelled } from "../text/messages";
import { fitted } from "./fitted";
import { SignalHoist } from "./SignalHoist";

export const screenTitle = new Store("");

/** Names the screen in the tab's title. */
export function useTitle(title: string): void {
  useEffect(() => screenTitle.set(title), [title]);
}

interface Props {
  title: string;
  lead?: ReactNode;
  width?: "narrow" | "medium";
  children: ReactNode;
}

export function Screen({ title, lead, width, children }: Props) {
  useTitle(title);
  return (
    <div className={`screen ${width ?? ""}`}>
      <div className="screen-head">
        <div className="screen-title">
          <h1 style={fitted(title)}>{title}</h1>
          <SignalHoist word={title} />
        </div>
        {lead && <div className="lead">{lead}</div>}
      </div>
      {children}
    </div>
  );
}

export function Panel({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}) {
  return (
    <section className="panel">
      <div className="cluster spread">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function Figures({ figures }: { figures: Labelled<ReactNode> }) {
  return (
    <dl className="figures">
      {labelled(figures).map(({ key, label, value }) => (
        <div key={key}>
          <dt className="caption">{label}</dt>
          <dd className="stencil">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
