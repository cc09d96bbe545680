// The guide's drawings, each 160 by 110. Windows's own words are in English, as it usually has them.

import type { ComponentChildren, VNode } from "preact";
import { INK_LINES } from "../Diagram";

export const WINDOWS = {
  extract: "Extract All",
  program: "sholo-guti",
  warning: "Windows protected your PC",
  more: "More info",
  run: "Run anyway",
  allow: "Allow",
};

type At = { x: number; y: number };

function Moved(props: At & { scale?: number; children: ComponentChildren }): VNode {
  const { x, y, scale = 1, children } = props;
  return <g transform={`translate(${x} ${y}) scale(${scale})`}>{children}</g>;
}

function Pointer(at: At): VNode {
  return (
    <Moved {...at}>
      <path class="ink" d="M0 0v14l3.5-3 2.5 6 2.5-1-2.5-6h5z" />
    </Moved>
  );
}

/** 21 wide. It only looks like a code, so that no phone is sent anywhere. */
function Code(props: At & { scale?: number }): VNode {
  return (
    <Moved {...props}>
      <path
        class="ink"
        stroke="none"
        fill-rule="evenodd"
        d="M0 0h8v8H0zm1.5 1.5v5h5v-5zM3 3h2v2H3zM13 0h8v8h-8zm1.5 1.5v5h5v-5zM16 3h2v2h-2zM0 13h8v8H0zm1.5 1.5v5h5v-5zM3 16h2v2H3zM9.5 1h2v4h-2zm0 6h2v5h-6v-2h4zM0 10h3v2H0zm13 0h5v2h-3v3h-2zm6 2h2v5h-4v-2h2zM9.5 14h2v3H15v4h-2v-2H9.5zm8 5H21v2h-3.5z"
      />
    </Moved>
  );
}

/** 30 by 54. */
function Phone({ children, ...at }: At & { scale?: number; children: ComponentChildren }): VNode {
  return (
    <Moved {...at}>
      <rect class="solid" width="30" height="54" rx="5" />
      <path d="M12 49.5h6" />
      {children}
    </Moved>
  );
}

/** 84 by 56, with its keys beneath. */
function Laptop({ children, ...at }: At & { scale?: number; children: ComponentChildren }): VNode {
  return (
    <Moved {...at}>
      <rect class="solid" width="84" height="56" rx="4" />
      <path class="solid" d="M-7 56h98q0 6-6 6H-1q-6 0-6-6z" />
      {children}
    </Moved>
  );
}

/** Around its centre. */
function Board(props: At & { scale: number }): VNode {
  return (
    <Moved {...props}>
      <path d={INK_LINES} stroke-width={0.8 / props.scale} />
    </Moved>
  );
}

function Arrow(at: At): VNode {
  return (
    <Moved {...at}>
      <path class="accent" d="M0 0h14m-5-5 5 5-5 5" />
    </Moved>
  );
}

function Dialog({ children }: { children: ComponentChildren }): VNode {
  return (
    <>
      <rect class="solid" x="8" y="10" width="144" height="88" rx="5" />
      <path d="M140 16l5 5m0-5-5 5" />
      {children}
    </>
  );
}

function Pressed({ label }: { label: string }): VNode {
  return (
    <>
      <rect class="accent tint" x="80" y="72" width="64" height="18" rx="3" />
      <text x="112" y="84.5" text-anchor="middle">
        {label}
      </text>
      <Pointer x={137} y={85} />
    </>
  );
}

function Card(at: At): VNode {
  return (
    <Moved {...at}>
      <rect class="solid" width="76" height="42" rx="4" />
      <Code x={6} y={7} scale={1.35} />
      <path d="M41 13h26M41 20h16" />
      <path class="accent" d="M41 32h6m4 0h6m4 0h6" />
    </Moved>
  );
}

const TICK = "l3 3 6-7";

export const DRAWINGS = {
  unpack: (
    <>
      <path class="solid" d="M8 20h20l5 6h29v40H8z" />
      <path d="M44 26v20m-3-16h6m-6 4h6m-6 4h6m-6 4h6m-6 4h6v9h-6z" />
      <Arrow x={72} y={44} />
      <path class="solid" d="M96 20h20l5 6h29v40H96z" />
      <rect class="accent tint" x="110" y="34" width="26" height="24" rx="5" />
      <path d="M117 40h12l-12 12h12z" />
      <text x="123" y="79" text-anchor="middle">
        {WINDOWS.program}
      </text>
      <rect class="accent tint" x="20" y="72" width="62" height="18" rx="3" />
      <text x="51" y="84.5" text-anchor="middle">
        {WINDOWS.extract}
      </text>
      <Pointer x={76} y={86} />
    </>
  ),
  start: (
    <Dialog>
      <text x="17" y="35">
        {WINDOWS.warning}
      </text>
      <path class="faint" d="M18 43h112M18 49h76" />
      <text x="17" y="63">
        {WINDOWS.more}
      </text>
      <path class="accent" d="M18 66h41" />
      <Pressed label={WINDOWS.run} />
    </Dialog>
  ),
  setUp: (
    <>
      <rect class="solid" x="8" y="22" width="68" height="66" rx="8" />
      <Laptop x={22} y={41} scale={0.48}>
        <circle cx="42" cy="20" r="8" stroke-width="3" />
        <path d="M26 46q2-13 16-13t16 13" stroke-width="3" />
      </Laptop>
      <rect class="accent tint" x="84" y="22" width="68" height="66" rx="8" />
      <path d="M106 39q12-11 24 0m-19 5q7-6 14 0m-7 4v0" />
      {[92, 110, 128].map((x) => (
        <rect key={x} class="solid" x={x} y="54" width="15" height="26" rx="3" />
      ))}
      <Pointer x={143} y={80} />
    </>
  ),
  firewall: (
    <Dialog>
      <path class="accent tint" d="M36 22q8 6 17 6 1 24-17 33-18-9-17-33 9 0 17-6zv39M20 40h32" />
      <path class="faint" d="M78 36h56M78 52h44" />
      <path d={`M63 31h10v10H63zm0 16h10v10H63zM64 35${TICK}M64 51${TICK}`} />
      <Pressed label={WINDOWS.allow} />
    </Dialog>
  ),
  phones: (
    <>
      <Laptop x={13} y={32}>
        <Code x={23} y={9} scale={1.8} />
      </Laptop>
      <Phone x={120} y={40}>
        <path class="accent" d="M5 19v-5h5m10 0h5v5m0 10v5h-5m-10 0H5v-5" />
        <Code x={8.7} y={17.7} scale={0.6} />
      </Phone>
      <path class="accent" d="M97 16q14-12 28 0m-23 6q9-7 18 0m-9 6v0" />
    </>
  ),
  list: (
    <>
      <path class="solid" d="M10 14h52v82H10z" />
      <path class="faint" d="M23 14v82" />
      <path d="M15 28h3m10 0h26M15 42h3m10 0h18M15 56h3m10 0h28M15 70h3m10 0h21M15 84h3m10 0h25" />
      <Arrow x={70} y={55} />
      {[14, 44, 74].map((y) => (
        <Moved key={y} x={92} y={y}>
          <rect class="solid" width="60" height="22" rx="6" />
          <circle class="accent tint" cx="12" cy="11" r="6" />
          <path d="M24 11h27" />
        </Moved>
      ))}
    </>
  ),
  cards: (
    <>
      <Card x={8} y={16} />
      <Card x={18} y={50} />
      <Arrow x={99} y={58} />
      <Phone x={119} y={28} scale={1.1}>
        <circle class="accent tint" cx="15" cy="19" r="9" />
        <path d="M12 17v0m6 0v0m-7 4q4 4 8 0M8 36h14" />
      </Phone>
    </>
  ),
  work: (
    <>
      <rect class="solid" x="10" y="14" width="140" height="82" rx="5" />
      <path class="faint" d="M10 54h140M10 75h140M66 14v82M94 14v82M122 14v82" />
      <path d="M10 33h140M19 44h34M19 65h26M19 86h38M80 21q-3-2-7-1v8q4-1 7 1 3-2 7-1v-8q-4-1-7 1v8M108 24v0M130 29l-1-9 4 4 3-5 3 5 4-4-1 9z" />
      <circle cx="108" cy="24" r="5" />
      <path
        class="accent"
        d={["76 44", "104 44", "132 44", "76 65", "76 86", "104 86"]
          .map((at) => `M${at}${TICK}`)
          .join("")}
      />
    </>
  ),
  boards: (
    <>
      <rect class="solid" x="12" y="8" width="58" height="94" rx="3" />
      <Board x={41} y={55} scale={0.115} />
      {[29.5, 41, 52.5].map((x) => (
        <g key={x}>
          <circle class="ink" cx={x} cy="43.5" r="3" />
          <circle class="accent solid" cx={x} cy="66.5" r="3.3" />
        </g>
      ))}
      <rect class="solid" x="84" y="18" width="66" height="76" rx="4" />
      <path
        class="faint"
        d="M84 43h66M84 68h66M91 31h10m32 0h10M91 56h10m32 0h10M91 81h10m32 0h10"
      />
      {["1–0", "½–½", "0–1"].map((result, row) => (
        <text key={result} x="117" y={34.5 + 25 * row} text-anchor="middle">
          {result}
        </text>
      ))}
    </>
  ),
  online: (
    <>
      {[14, 102].map((x) => (
        <Phone key={x} x={x} y={15} scale={1.48}>
          <Board x={15} y={25} scale={0.052} />
        </Phone>
      ))}
      <Arrow x={73} y={46} />
      <path class="accent" d="M87 64H73m5-5-5 5 5 5" />
    </>
  ),
  certificates: (
    <>
      <rect class="solid" x="20" y="8" width="70" height="94" rx="2" />
      <path class="faint" d="M25 13h60v84H25zM38 40h34M42 47h26" />
      <path d="M39 29h32M49 76l-3 14 9-4 9 4-3-14" />
      <circle class="accent tint" cx="55" cy="68" r="10" />
      <path class="accent tint" d="M111 42h28v16a14 14 0 0 1-28 0z" />
      <path d="M111 46h-8q0 14 9 15m27-15h8q0 14-9 15M125 72v14m-10 0h20v8h-20z" />
    </>
  ),
};
