import { useAccess } from "../client/access";
import { useMe } from "../client/appState";
import { joinQueue, openGame, playCpu, termsFor } from "../client/openGame";
import { preferences } from "../client/preferences";
import { useStore } from "../client/store";
import { useTask } from "../client/useTask";
import { Icon, type IconName } from "../design/Icon";
import { Link } from "../design/Link";
import { Panel, useTitle } from "../design/Screen";
import { MyGames } from "../lobby/MyGames";
import { rulesetOr } from "../rules/rulesets";
import { capitalise, termsText } from "../rules/words";
import { CodeForm } from "../table/CodeForm";
import { Seascape } from "./Seascape";

export function HomePage() {
  useTitle("");
  const me = useMe();
  const { guests } = useAccess().logins;
  const { cpu, ...remembered } = useStore(preferences);
  const [quick, friend] = [termsFor(me, remembered.quick), termsFor(me, remembered.friend)];
  return (
    <>
      <div className="hero">
        <div className="hero-inner">
          <div className="hero-words">
            <h1>
              All hands to <span>battle stations</span>
            </h1>
            <p>
              Free Battleship, with fair play you can check.
              {guests && " No sign-up: your first shot is seconds away."}
            </p>
          </div>
          <Seascape />
        </div>
      </div>
      <div className="ways">
        <Way
          icon="chip"
          title="Play the CPU"
          terms={`${rulesetOr(cpu.ruleset).name} · difficulty: ${capitalise(cpu.level)}`}
          setup="cpu"
          start={() => playCpu(cpu.ruleset, cpu.level)}
        />
        <Way
          icon="sight"
          title="Quick play"
          terms={termsText(quick)}
          setup="quick"
          start={() => joinQueue(quick)}
        />
        <Way
          icon="link"
          title="Invite a friend"
          terms={termsText(friend)}
          setup="friend"
          start={() => openGame({ ...friend, private: true })}
        />
      </div>
      <div className="screen">
        <MyGames />
        <div className="columns">
          <Panel title="Have a code?">
            <CodeForm />
          </Panel>
          <Panel title="First time aboard?">
            <p className="aside">Hide your fleet, take turns to fire, and sink theirs first.</p>
            <div className="cluster">
              <Link className="button" to="/rules">
                How to play
              </Link>
              <Link className="button quiet" to="/bots">
                Watch the bots
              </Link>
            </div>
          </Panel>
        </div>
      </div>
    </>
  );
}

interface WayProps {
  icon: IconName;
  title: string;
  terms: string;
  setup: string;
  start(): Promise<void>;
}

/** One click starts on the terms shown. Changing them is a side door. */
function Way({ icon, title, terms, setup, start }: WayProps) {
  const [run, busy] = useTask();
  return (
    <div className="way">
      <button type="button" aria-busy={busy} onClick={() => run(start)}>
        <Icon name={icon} />
        <span className="stencil">{title}</span>
        <span className="way-terms">{terms}</span>
      </button>
      <Link to={`/new/${setup}`} aria-label={`Options for ${title}`}>
        Options
      </Link>
    </div>
  );
}
