import { playCpu } from "../client/openGame";
import { prefer, preferences } from "../client/preferences";
import { useStore } from "../client/store";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { Screen } from "../design/Screen";
import { LevelPicker, RulesetPicker } from "./pickers";

export function CpuSetupPage() {
  const { cpu } = useStore(preferences);
  const [run, busy] = useTask();
  return (
    <Screen
      title="Play the CPU"
      lead="No clock, and hints if you want them. No level can see your ships."
      width="narrow"
    >
      <div className="stack setup">
        <LevelPicker value={cpu.level} onChange={(level) => prefer({ cpu: { ...cpu, level } })} />
        <RulesetPicker
          cards
          value={cpu.ruleset}
          onChange={(ruleset) => prefer({ cpu: { ...cpu, ruleset } })}
        />
        <Button
          look="primary large"
          aria-busy={busy}
          onClick={() => run(() => playCpu(cpu.ruleset, cpu.level))}
        >
          Start the game
        </Button>
      </div>
    </Screen>
  );
}
