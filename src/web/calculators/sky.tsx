// The weather and the light, folded away until they are wanted.
import { type ReactNode, useState } from 'react';
import { isDark, LIGHTS, type Weather, WEATHERS } from '../../model/conditions.js';
import type { RuleSet } from '../../model/rule-set/rule-set.js';
import { figuresOfWeather } from '../../rules/conditions/figures.js';
import { inWords } from '../rule-sets/wording.js';
import { Field, Options, Toggle } from '../ui/controls.js';
import { Unfold } from '../ui/sum.js';
import type { SightSettings } from './settings.js';

interface PickerProps<State> {
  readonly label: string;
  readonly states: readonly State[];
  readonly value: State;
  readonly onChange: (value: State) => void;
}

function Picker<State extends string>({ label, states, value, onChange }: PickerProps<State>): ReactNode {
  return (
    <Field label={label}>
      <select value={value} onChange={({ target }) => onChange(states[target.selectedIndex] ?? value)}>
        <Options of={states.map((state) => [state, inWords(state)])} />
      </select>
    </Field>
  );
}

interface SkyProps {
  readonly rules: RuleSet;
  readonly settings: SightSettings;
  readonly change: (part: Partial<SightSettings>) => void;
}

export function SkyFields({ rules, settings, change }: SkyProps): ReactNode {
  const { weather, light, lit, leader } = settings;
  const [startsOpen] = useState(weather !== 'clear' || light !== 'day');
  return (
    <Unfold open={startsOpen} summary={<span className="caption">Weather and light</span>}>
      <div className="calculator-pair">
        <Picker
          label="Weather"
          states={WEATHERS}
          value={weather}
          onChange={(is) => change({ weather: is })}
        />
        <Picker label="Light" states={LIGHTS} value={light} onChange={(is) => change({ light: is })} />
      </div>
      <div className="row">
        {figuresOfWeather(rules, weather).aidedSight && (
          <Toggle checked={leader} onChange={(isOn) => change({ leader: isOn })}>
            The observer leads its platoon
          </Toggle>
        )}
        {isDark({ weather, light }) && (
          <Toggle checked={lit} onChange={(isOn) => change({ lit: isOn })}>
            The target is lit
          </Toggle>
        )}
      </div>
    </Unfold>
  );
}

interface MoveWeatherProps {
  readonly weather: Weather;
  readonly onChange: (weather: Weather) => void;
}

export function MoveWeather({ weather, onChange }: MoveWeatherProps): ReactNode {
  const [startsOpen] = useState(weather !== 'clear');
  return (
    <Unfold open={startsOpen} summary={<span className="caption">Weather</span>}>
      <Picker label="For mud and overheating" states={WEATHERS} value={weather} onChange={onChange} />
    </Unfold>
  );
}
