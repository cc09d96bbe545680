// The few marks that a picture is made of, on a canvas. Things are placed by their middles.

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

export class Pen {
  private constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly images: ReadonlyMap<string, HTMLImageElement>,
  ) {}

  /** Fetches the images, and the fonts for every letter of `text`. A canvas waits for neither. */
  static async load(canvas: HTMLCanvasElement, addresses: string[], text: string): Promise<Pen> {
    const [images] = await Promise.all([
      Promise.all(addresses.map(async (address) => [address, await loadImage(address)] as const)),
      // Offline, a script's font may be missing, and the device's own will do.
      document.fonts.load(fontOf(16), text).catch(() => undefined),
    ]);
    return new Pen(canvas.getContext("2d") as CanvasRenderingContext2D, new Map(images));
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

  /** A polygon with round corners and an edge of this thickness. With two corners, it is a line. */
  shape(corners: [number, number][], thickness: number, colour: string): void {
    const { context } = this;
    const path = new Path2D(`M${corners.join(" ")}z`);
    context.fillStyle = colour;
    context.strokeStyle = colour;
    context.lineWidth = thickness;
    context.lineJoin = "round";
    context.fill(path);
    context.stroke(path);
  }

  disc(x: number, y: number, size: number, colour: string): void {
    const { context } = this;
    context.fillStyle = colour;
    context.beginPath();
    context.arc(x, y, size / 2, 0, 2 * Math.PI);
    context.fill();
  }

  image(address: string, x: number, y: number, size: number, opacity = 1): void {
    const { context } = this;
    const image = this.images.get(address) as HTMLImageElement;
    context.globalAlpha = opacity;
    context.drawImage(image, x - size / 2, y - size / 2, size, size);
    context.globalAlpha = 1;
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
