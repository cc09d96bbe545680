//! Draws a scene with the client's own art: the board, and beside it each side with its count.
//!
//! Some chat apps crop a picture to its middle square, so the whole board stands there.

use std::sync::LazyLock;

use resvg::{
    tiny_skia::{Color, Pixmap, Transform},
    usvg::{Options, Resolvers, Tree},
};
use sholo_guti_rules::{LINES, PIECES_A_SIDE, Point, Side};

use super::Scene;

pub const WIDTH: u32 = 1200;
pub const HEIGHT: u32 = 630;

/// In pixels.
type Place = (f32, f32);

const CENTRE: Place = (WIDTH as f32 / 2.0, HEIGHT as f32 / 2.0);

/// The gap between two files.
const GAP: f32 = 75.0;

/// As in `web/src/platform/geometry.ts`.
const TRIANGLE_SCALE: f32 = 0.78;
const OUTLINE: &str = "a1 e1 c3 e3 e7 c7 e9 a9 c7 a7 a3 c3";

/// Where each side's portrait stands, clear of the middle square.
const PORTRAITS: [Place; 2] = [(160.0, 205.0), (1040.0, 205.0)];
const PORTRAIT_SIZE: f32 = 190.0;

/// The hexagon fills more of its picture than the disc does.
const PIECE_SIZES: [f32; 2] = [0.78 * GAP, 0.74 * GAP];

static PIECES: LazyLock<[Tree; 2]> = LazyLock::new(|| {
    [
        include_str!("../../../../web/src/ui/art/soldier.svg"),
        include_str!("../../../../web/src/ui/art/t3rminator.svg"),
    ]
    .map(parse)
});

static ALPONA: LazyLock<Tree> =
    LazyLock::new(|| parse(include_str!("../../../../web/src/ui/art/alpona.svg")));

pub fn png(scene: Scene) -> Vec<u8> {
    let mut canvas = Pixmap::new(WIDTH, HEIGHT).expect("it has a size");
    canvas.fill(Color::from_rgba8(0x17, 0x1d, 0x4a, 0xff));
    stamp(&mut canvas, &ALPONA, CENTRE, 700.0);
    stamp(&mut canvas, &parse(&backdrop(scene)), CENTRE, WIDTH as f32);
    for side in [0, 1] {
        for point in scene.pieces[side] {
            stamp(&mut canvas, &PIECES[side], place_of(point, scene.bottom), PIECE_SIZES[side]);
        }
        let (x, y) = PORTRAITS[side];
        stamp(&mut canvas, &PIECES[side], (x, y), PORTRAIT_SIZE);
        for count in 0..scene.pieces[side].len() {
            stamp(&mut canvas, &PIECES[side], counter_at((x, y), count), 42.0);
        }
    }
    canvas.encode_png().expect("memory can be written")
}

/// All that lies under the pieces, as SVG.
fn backdrop(scene: Scene) -> String {
    let place = |point| place_of(point, scene.bottom);
    let named = |names: &str| {
        path_through(names.split(' ').map(|name| place(name.parse().expect("it is a point"))))
    };
    let moves = || scene.last_move.iter();
    let portrait = |side: Side| PORTRAITS[side as usize];
    let sockets = PORTRAITS
        .iter()
        .flat_map(|&portrait| (0..PIECES_A_SIDE).map(move |count| counter_at(portrait, count)));
    format!(
        include_str!("backdrop.svg"),
        colour = if moves().any(|last| last.jumped().count() > 0) { "#ff8a1f" } else { "#4a9dff" },
        outline = named(OUTLINE),
        lines = String::from_iter(LINES.iter().map(|line| named(line))),
        trail = path_through(moves().flat_map(|last| last.path()).copied().map(place)),
        marks = [
            uses("point", Point::ALL.map(place)),
            uses("cross", moves().flat_map(|last| last.jumped()).map(place)),
            uses("halo", moves().map(|last| place(last.to()))),
            uses("socket", sockets),
            uses("turn", scene.to_move.map(portrait)),
            uses("crown", scene.winner.map(portrait)),
        ]
        .concat(),
    )
}

fn place_of(point: Point, bottom: Side) -> Place {
    let (file, rank) = (f32::from(point.file()) - 2.0, f32::from(point.rank()) - 4.0);
    let into_triangle = rank.abs() - 2.0;
    let (x, y) = match into_triangle > 0.0 {
        true => (file * TRIANGLE_SCALE, rank.signum() * (2.0 + into_triangle * TRIANGLE_SCALE)),
        false => (file, rank),
    };
    let gap = if bottom == Side::Soldiers { GAP } else { -GAP };
    (CENTRE.0 + gap * x, CENTRE.1 - gap * y)
}

/// A side's pieces are counted in rows of four under its portrait.
fn counter_at((x, y): Place, count: u32) -> Place {
    (x + 50.0 * ((count % 4) as f32 - 1.5), y + 165.0 + 50.0 * (count / 4) as f32)
}

fn path_through(places: impl Iterator<Item = Place>) -> String {
    let step = |(at, (x, y))| format!("{}{x} {y}", if at == 0 { 'M' } else { 'L' });
    places.enumerate().map(step).collect()
}

fn uses(id: &str, places: impl IntoIterator<Item = Place>) -> String {
    places.into_iter().map(|(x, y)| format!(r##"<use href="#{id}" x="{x}" y="{y}"/>"##)).collect()
}

fn parse(svg: &str) -> Tree {
    Tree::from_str(svg, &Options::default(), &Resolvers::default()).expect("the art is SVG")
}

/// Draws art of a given width around a place.
fn stamp(canvas: &mut Pixmap, art: &Tree, (x, y): Place, width: f32) {
    let scale = width / art.size().width();
    let (left, top) = (x - width / 2.0, y - scale * art.size().height() / 2.0);
    let placed = Transform::from_scale(scale, scale).post_translate(left, top);
    resvg::render(art, placed, &mut canvas.as_mut());
}
