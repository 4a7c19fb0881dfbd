/** The small controls that every panel uses. */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from './store.ts';

const ICONS = {
  play: 'M7 4.5v15l12-7.5z',
  plus: 'M12 5v14M5 12h14',
  hand: 'M8 14V6a1.5 1.5 0 013 0v5V4.5a1.5 1.5 0 013 0V11V6a1.5 1.5 0 013 0v6V9.5a1.5 1.5 0 013 0V15a6 6 0 01-6 6h-1.5a6 6 0 01-5-2.7L4 13.5a1.5 1.5 0 012.4-1.7z',
  minus: 'M5 12h14',
  chart: 'M5 20v-7M12 20V5M19 20V9',
  error: 'M12 3a9 9 0 100 18 9 9 0 000-18zM9 9l6 6M15 9l-6 6',
  hint: 'M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5m0-8v.1',
  widen: 'M4 5h16v14H4zM9 5v14M16 9.5L13.5 12l2.5 2.5',
  narrow: 'M4 5h16v14H4zM9 5v14M13.5 9.5L16 12l-2.5 2.5',
  close: 'M6 6l12 12M18 6L6 18',
  open: 'M3 7v11a1 1 0 001 1h16a1 1 0 001-1V9a1 1 0 00-1-1h-8l-2-3H4a1 1 0 00-1 1z',
  download: 'M12 4v11m-5-4l5 5 5-5M5 20h14',
  link: 'M10 14a4 4 0 006 0l3-3a4 4 0 00-6-6l-1 1M14 10a4 4 0 00-6 0l-3 3a4 4 0 006 6l1-1',
  moon: 'M20 14.5A8 8 0 019.5 4 8 8 0 1020 14.5z',
  sun: 'M12 8a4 4 0 100 8 4 4 0 000-8zM12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.5 1.5m11 11L19 19M5 19l1.5-1.5m11-11L19 5',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3',
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  more: 'M5 11.5v1M12 11.5v1M19 11.5v1',
  picture: 'M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9v.1',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  history: 'M4 12a8 8 0 108-8 8 8 0 00-6 2.7L4 9M4 4v5h5M12 8v4l3 2',
  read: 'M2.5 12s3.5-6.5 9.5-6.5 9.5 6.5 9.5 6.5-3.5 6.5-9.5 6.5S2.5 12 2.5 12zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z',
  set: 'M8 4h11v14H8zM5 7v14h11',
  flask: 'M9 4h6M10 4v6l-5 8.5A1 1 0 006 20h12a1 1 0 001-1.5L14 10V4M7.5 15h9',
  check: 'M5 12.5l4.5 4.5L19 7',
  warning: 'M12 4l9 16H3zM12 10v4m0 3v.1',
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  look?: 'primary' | 'quiet';
  disabled?: boolean;
  onClick: () => unknown;
  children?: ComponentChildren;
}

export function Button({ icon, label, look, disabled, onClick, children }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${look ?? ''} ${children ? '' : 'square'}`}
      aria-label={label}
      title={label}
      disabled={disabled}
      onClick={() => void onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface SelectProps {
  label: string;
  value: string;
  /** Each is a value, or a value and its words. */
  options: (string | [string, string])[];
  onChange: (value: string) => unknown;
  /** Shows the label, which otherwise only names the control. */
  captioned?: boolean;
}

export function Select({ label, value, options, onChange, captioned }: SelectProps): JSX.Element {
  const select = (
    <select aria-label={label} value={value} onChange={(event) => void onChange(event.currentTarget.value)}>
      {options.map((option) => {
        const [own, words] = typeof option === 'string' ? [option, option] : option;
        return <option value={own}>{words}</option>;
      })}
    </select>
  );
  if (!captioned) return select;
  return (
    <label class="field">
      <span>{label}</span>
      {select}
    </label>
  );
}

interface TabsProps<Name extends string> {
  label: string;
  tabs: [Name, ComponentChildren][];
  current: Name;
  onChange: (name: Name) => void;
}

export function Tabs<Name extends string>({ label, tabs, current, onChange }: TabsProps<Name>): JSX.Element {
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = Number(event.key === 'ArrowRight') - Number(event.key === 'ArrowLeft');
    const index = (tabs.findIndex(([name]) => name === current) + step + tabs.length) % tabs.length;
    const next = tabs[index];
    if (step === 0 || !next || !(event.currentTarget instanceof HTMLElement)) return;
    onChange(next[0]);
    event.currentTarget.querySelectorAll('button')[index]?.focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {tabs.map(([name, words]) => (
        <button
          type="button"
          role="tab"
          aria-selected={name === current}
          tabIndex={name === current ? 0 : -1}
          onClick={() => onChange(name)}
        >
          {words}
        </button>
      ))}
    </div>
  );
}

interface MenuProps {
  label: string;
  icon: IconName;
  /** Shows the label, or other words. */
  captioned?: boolean | string;
  /** A null parts two groups. */
  items: ([string, () => unknown] | null)[];
}

export function Menu({ label, icon, captioned, items }: MenuProps): JSX.Element {
  const menu = useRef<HTMLDetailsElement>(null);
  const close = (): void => menu.current?.removeAttribute('open');
  useLayoutEffect(() => {
    const closeFromOutside = ({ target }: Event): void => {
      if (!(target instanceof Node && menu.current?.contains(target))) close();
    };
    const events = ['pointerdown', 'focusin'];
    for (const event of events) document.addEventListener(event, closeFromOutside);
    return () => events.forEach((event) => document.removeEventListener(event, closeFromOutside));
  }, []);
  return (
    <details class="menu" ref={menu} onKeyDown={({ key }) => key === 'Escape' && close()}>
      <summary class={`button ${captioned ? '' : 'quiet square'}`} aria-label={label} title={label}>
        <Icon name={icon} />
        {captioned && <span>{captioned === true ? label : captioned}</span>}
      </summary>
      <div>
        {items.map((item) =>
          item ? (
            <button
              type="button"
              onClick={() => {
                close();
                item[1]();
              }}
            >
              {item[0]}
            </button>
          ) : (
            <hr />
          ),
        )}
      </div>
    </details>
  );
}

interface DialogProps {
  title: string;
  /** The words of the button that submits. A dialog that only tells has none. */
  action?: string;
  disabled?: boolean;
  onSubmit?: () => unknown;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, action, disabled, onSubmit, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit?.();
        }}
      >
        <h2>{title}</h2>
        {children}
        <footer>
          <Button onClick={() => dialog.current?.close()}>Close</Button>
          {action && (
            <button type="submit" class="button primary" disabled={disabled}>
              {action}
            </button>
          )}
        </footer>
      </form>
    </dialog>
  );
}

interface NamingProps {
  title: string;
  action: string;
  label: string;
  name: string;
  /** What it throws is shown, and the dialog stays open. */
  onName: (name: string) => unknown;
  onClose: () => void;
  children?: ComponentChildren;
}

export function NamingDialog({ label, name: first, onName, children, ...dialog }: NamingProps): JSX.Element {
  const [name, setName] = useState(first);
  const [error, setError] = useState('');
  const submit = (): void => {
    try {
      onName(name);
      dialog.onClose();
    } catch (failure) {
      setError(messageOf(failure));
    }
  };
  return (
    <Dialog {...dialog} onSubmit={submit}>
      {children}
      <label class="field">
        <span>{label}</span>
        <input
          required
          maxLength={100}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      {error && <Callout tone="problem">{error}</Callout>}
    </Dialog>
  );
}

const TONES = { problem: 'warning', warning: 'warning', good: 'check', note: 'hint' } as const;

export function Callout(props: { tone: keyof typeof TONES; children: ComponentChildren }): JSX.Element {
  return (
    <div class={`callout ${props.tone}`} role="status">
      <Icon name={TONES[props.tone]} />
      <div>{props.children}</div>
    </div>
  );
}

export function Empty(props: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="empty">
      <h2>{props.title}</h2>
      {props.children}
    </div>
  );
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The first few of some names, and how many more there are. */
export function few(names: readonly string[], most = 8): string {
  const more = names.length - most;
  const mark = names.some((name) => name.includes(',')) ? '; ' : ', ';
  return names.slice(0, most).join(mark) + (more > 0 ? `${mark}and ${more.toLocaleString('en')} more` : '');
}
