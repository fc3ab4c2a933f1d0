import { Roster } from "../board/Roster";
import { WatersBoard } from "../board/WatersBoard";
import { playCpu } from "../client/openGame";
import { preferences } from "../client/preferences";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { Panel, Screen } from "../design/Screen";
import type { RulesetId, Shot } from "../protocol/values";
import { ALL_RULESETS, RULESETS } from "../rules/rulesets";
import { survey } from "../rules/waters";

const DETAILS: Record<RulesetId, string> = {
  classic:
    "The game as you know it: take turns, one shot each. Ships may touch, so two hits side by side need not be one ship.",
  compact:
    "Played like classic, but no ship is longer than four cells and three are alike. There is more empty water to search.",
  salvo:
    "Each turn you fire one shot for each of your own ships afloat. Mark the whole volley, then fire. Every ship you lose costs you a gun.",
  "sea-battle":
    "Ships may not touch, even at a corner, and a hit earns another shot. Water that cannot hold a ship is shaded for you.",
};

const EXAMPLE: Shot[] = [
  ...["B2", "E1", "H3", "D5", "G6", "B9", "I9", "F8"].map(
    (cell): Shot => ({ cell, result: "miss" }),
  ),
  ...["C3", "D3", "G7"].map((cell): Shot => ({ cell, result: "hit" })),
  { cell: "E3", result: "sunk", ship: { type: "cruiser", at: "C3", direction: "across" } },
  { cell: "H7", result: "hit" },
];

export function HelpPage() {
  const [run] = useTask();
  return (
    <Screen title="How to play" width="medium">
      <div className="columns help">
        <ol className="steps">
          <li>
            <h2>Hide your fleet</h2>Drag your ships into place, or keep the random layout, and press
            Ready.
          </li>
          <li>
            <h2>Take turns to fire</h2>Choose a cell in the enemy's waters. A blue ring is a miss
            and a red burst a hit. On a touch screen, tap once to aim and again to fire.
          </li>
          <li>
            <h2>Sink them all</h2>A ship sinks when all its cells are hit, and only then do you
            learn which it was. Whoever sinks the whole fleet first wins.
          </li>
        </ol>
        <WatersBoard
          label="An example"
          waters={survey(RULESETS.classic, EXAMPLE)}
          lastShots={EXAMPLE.slice(-1)}
        />
      </div>
      <div className="columns">
        {ALL_RULESETS.map(({ id, name, fleet }) => (
          <Panel
            key={id}
            title={name}
            aside={
              <Button
                look="small quiet"
                aria-label={`Try it: ${name}`}
                onClick={() => run(() => playCpu(id, preferences.get().cpu.level))}
              >
                Try it
              </Button>
            }
          >
            <Roster hulls={fleet} label={`The ${name} fleet`} />
            <p>{DETAILS[id]}</p>
          </Panel>
        ))}
        <Panel title="Keyboard">
          <p>
            <kbd>Tab</kbd> reaches the board and the arrow keys move on it. <kbd>Enter</kbd> or{" "}
            <kbd>Space</kbd> fires, or picks up and puts down a ship. <kbd>R</kbd> rotates it and{" "}
            <kbd>Esc</kbd> lets go.
          </p>
        </Panel>
        <Panel title="Fair play">
          <p>
            Before the first shot, the server publishes a fingerprint of each fleet. At the end your
            browser checks the revealed fleets against those, and every shot against the fleets.
          </p>
        </Panel>
      </div>
    </Screen>
  );
}
