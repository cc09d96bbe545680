// The few marks that a picture is made of, on a canvas. Things are placed by their middles.

export type Spot = readonly [x: number, y: number];

interface Lettering {
  x: number;
  /** The baseline. */
  y: number;
  /** Text that would be wider is made smaller. */
  width: number;
  size: number;
  colour: string;
  align?: CanvasTextAlign;
}

interface Pose {
  opacity?: number;
  /** For an image that is not square. */
  height?: number;
  /** In radians, clockwise. */
  turn?: number;
}

export type Images = ReadonlyMap<string, CanvasImageSource>;

/** Fetches the images, and the fonts for every letter of `text`. A canvas waits for neither. */
export async function loadArt(addresses: string[], text: string): Promise<Images> {
  const [images] = await Promise.all([
    Promise.all(addresses.map(async (address) => [address, await loadImage(address)] as const)),
    // Offline, a script's font may be missing, and the device's own will do.
    document.fonts.load(fontOf(16), text).catch(() => undefined),
  ]);
  return new Map(images);
}

/** A canvas draws an SVG afresh each time, which is too slow for every frame of an animation. */
export function rasterised(images: Images, size: number): Images {
  return new Map(
    [...images].map(([address, image]) => {
      const canvas = squareCanvas(size);
      canvas.getContext("2d", IN_MEMORY)?.drawImage(image, 0, 0, size, size);
      return [address, canvas];
    }),
  );
}

export function squareCanvas(size: number): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), { width: size, height: size });
}

/** Every picture is read back to be encoded, which is slow from a graphics card. */
const IN_MEMORY: CanvasRenderingContext2DSettings = { willReadFrequently: true };

export class Pen {
  readonly context: CanvasRenderingContext2D;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly images: Images,
  ) {
    this.context = canvas.getContext("2d", IN_MEMORY) as CanvasRenderingContext2D;
    this.context.lineJoin = "round";
    this.context.lineCap = "round";
  }

  /** Fills the whole canvas, with a light around one place. */
  glow(x: number, y: number, radius: number, light: string, dark: string): void {
    const gradient = this.context.createRadialGradient(x, y, 0, x, y, radius);
    gradient.addColorStop(0, light);
    gradient.addColorStop(1, dark);
    this.band(0, gradient);
  }

  /** Fills the canvas from `top` down. */
  band(top: number, fill: string | CanvasGradient): void {
    const { context } = this;
    context.fillStyle = fill;
    context.fillRect(0, top, context.canvas.width, context.canvas.height);
  }

  /** A polygon with round corners, and an edge of this thickness. */
  shape(corners: readonly Spot[], thickness: number, colour: string): void {
    this.context.fillStyle = colour;
    this.context.fill(new Path2D(`M${corners.join(" ")}z`));
    this.line([...corners, ...corners.slice(0, 1)], thickness, colour);
  }

  line(spots: readonly Spot[], thickness: number, colour: string): void {
    this.stroke(new Path2D(`M${spots.join(" ")}`), thickness, colour);
  }

  private stroke(path: Path2D, thickness: number, colour: string): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = thickness;
    this.context.stroke(path);
  }

  disc(x: number, y: number, size: number, colour: string): void {
    this.context.fillStyle = colour;
    this.context.fill(circle(x, y, size));
  }

  ring(x: number, y: number, size: number, thickness: number, colour: string): void {
    this.stroke(circle(x, y, size), thickness, colour);
  }

  /** `waist` is how far out the corners between its rays are, as a share of their length. */
  star([x, y]: Spot, size: number, colour: string, { rays = 4, waist = 0.4, turn = 0 } = {}): void {
    const corners = Array.from({ length: 2 * rays }, (_, corner): Spot => {
      const [angle, reach] = [turn + (corner * Math.PI) / rays, corner % 2 ? waist : 1];
      return [x + (size / 2) * reach * Math.sin(angle), y - (size / 2) * reach * Math.cos(angle)];
    });
    this.shape(corners, size / 16, colour);
  }

  image(address: string, x: number, y: number, size: number, pose: Pose = {}): void {
    const { context } = this;
    context.save();
    context.globalAlpha = pose.opacity ?? 1;
    context.translate(x, y);
    context.rotate(pose.turn ?? 0);
    const image = this.images.get(address) as CanvasImageSource;
    const { height = size } = pose;
    context.drawImage(image, -size / 2, -height / 2, size, height);
    context.restore();
  }

  text(text: string, { x, y, width, size, colour, align = "center" }: Lettering): void {
    const { context } = this;
    context.font = fontOf(size);
    context.font = fontOf(size * Math.min(1, width / context.measureText(text).width));
    context.fillStyle = colour;
    context.textAlign = align;
    context.fillText(text, x, y);
  }
}

function circle(x: number, y: number, size: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, size / 2, 0, 2 * Math.PI);
  return path;
}

function fontOf(size: number): string {
  return `700 ${Math.floor(size)}px ${getComputedStyle(document.documentElement).fontFamily}`;
}

function loadImage(address: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error(`${address} could not be loaded`));
    image.src = address;
  });
}
