//! A setup as a picture that needs no other file.

use std::io::{self, Write};

use hexmoot_board::{Corner, Harbor, Hex, SEATS_MAX, Scenario, Start, Terrain, Tile};
use hexmoot_protocol::Setup;
use html_escape::encode_text;

use super::{
    marks::{self, Mark, Place},
    text::{harbor_name, mist_pool},
};

/// From a hex's centre to its corners.
const SIZE: f32 = 60.0;
const INK: &str = "#26302e";
const CREAM: &str = "#fbf4e0";
const SEAT_COLOURS: [&str; SEATS_MAX] =
    ["#c23b32", "#2b64b8", "#b85c00", "#55606b", "#237a43", "#7a46b0", "#c2408a", "#1d1f24"];

type Point = (f32, f32);

pub(super) fn write(out: &mut impl Write, title: &str, setup: &Setup) -> io::Result<()> {
    let hexes = &setup.board.hexes;
    let span = |along: fn(Point) -> f32| {
        let places = || hexes.iter().map(|tile| along(centre(tile.hex())));
        let least = places().fold(f32::MAX, f32::min) - 2.4 * SIZE;
        (least, places().fold(f32::MIN, f32::max) + 2.4 * SIZE - least)
    };
    let ((x, width), (y, height)) = (span(|point| point.0), span(|point| point.1));
    let caption = format!("{title}, {} seats, seed {}", setup.seats, setup.seed);
    let caption = encode_text(&caption);
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x:.0} {y:.0} {width:.0} {height:.0}" font-family="sans-serif" font-weight="bold" text-anchor="middle">
<title>{caption}</title>
<rect x="{x:.0}" y="{y:.0}" width="{width:.0}" height="{height:.0}" fill="#d9eeee"/>"##
    )?;
    hexes.iter().try_for_each(|tile| draw_tile(out, tile))?;
    setup.board.harbors.iter().try_for_each(|harbor| draw_harbor(out, harbor, hexes))?;
    setup.board.scenario.iter().try_for_each(|scenario| draw_scenario(out, scenario))?;
    for (name, hex) in [("Warden", setup.board.warden), ("Pirate", setup.board.pirate)] {
        if let Some((x, y)) = hex.map(centre) {
            label(out, (x, y + 35.0), 12, INK, name)?;
        }
    }
    for ((turn, start), colour) in (1..).zip(setup.starts.iter().flatten()).zip(SEAT_COLOURS) {
        draw_start(out, turn, start, colour)?;
    }
    label(out, (x + width / 2.0, y + 20.0), 15, INK, &caption)?;
    for (line, text) in (1_u8..).zip(setup.board.scenario.iter().flat_map(mist_pool)) {
        label(out, (x + width / 2.0, y + 22.0 + 17.0 * f32::from(line)), 13, INK, &text)?;
    }
    for (line, unmet) in (1_u8..).zip(&setup.unmet) {
        let at = (x + width / 2.0, y + height - 13.0 * f32::from(line));
        label(out, at, 11, SEAT_COLOURS[0], &unmet.message)?;
    }
    writeln!(out, "</svg>")
}

fn centre(Hex(q, r): Hex) -> Point {
    (SIZE * 3_f32.sqrt() * (f32::from(q) + f32::from(r) / 2.0), SIZE * 1.5 * f32::from(r))
}

fn point(corner: Corner) -> Point {
    let [one, other, third] = corner.hexes().map(centre);
    ((one.0 + other.0 + third.0) / 3.0, (one.1 + other.1 + third.1) / 3.0)
}

fn draw_tile(out: &mut impl Write, tile: &Tile) -> io::Result<()> {
    let fill = match tile.terrain {
        Terrain::Wood => "#7fb77e",
        Terrain::Clay => "#e39a73",
        Terrain::Wool => "#cde6a0",
        Terrain::Grain => "#f4dc82",
        Terrain::Stone => "#b9bfc9",
        Terrain::Desert => "#eadfc4",
        Terrain::Gold => "#f7b733",
        Terrain::Sea => "#b5dde0",
        Terrain::Barren => "#a9a394",
        Terrain::Mist => "#eef1f4",
    };
    let outline = tile.hex().corners().map(point).map(|(x, y)| format!("{x:.1},{y:.1}")).join(" ");
    writeln!(
        out,
        r#"<polygon points="{outline}" fill="{fill}" stroke="{CREAM}" stroke-width="3"/>"#
    )?;
    let (x, y) = centre(tile.hex());
    if tile.terrain != Terrain::Sea {
        label(out, (x, y - 31.0), 12, INK, &format!("{:?}", tile.terrain))?;
    }
    let Some(number) = tile.number else { return Ok(()) };
    let ink = if tile.pips() == 5 { SEAT_COLOURS[0] } else { INK };
    disc(out, (x, y), 22, CREAM)?;
    label(out, (x, y - 3.0), 20, ink, &number.to_string())?;
    let first = x - 2.5 * f32::from(tile.pips() - 1);
    (0..tile.pips()).try_for_each(|pip| disc(out, (first + 5.0 * f32::from(pip), y + 12.0), 2, ink))
}

fn draw_harbor(out: &mut impl Write, harbor: &Harbor, hexes: &[Tile]) -> io::Result<()> {
    let is_land =
        |hex: Hex| hexes.iter().any(|tile| tile.hex() == hex && tile.terrain != Terrain::Sea);
    let [one, other] = harbor.edge.hexes();
    let at = centre(if is_land(one) { other } else { one });
    let at = {
        let [left, right] = harbor.edge.ends().map(point);
        (0.7 * at.0 + 0.15 * (left.0 + right.0), 0.7 * at.1 + 0.15 * (left.1 + right.1))
    };
    harbor.edge.ends().into_iter().try_for_each(|end| line(out, [at, point(end)], 4, "#a07c4f"))?;
    disc(out, at, 21, CREAM)?;
    two_lines(out, at, &harbor_name(harbor.kind))
}

fn draw_scenario(out: &mut impl Write, scenario: &Scenario) -> io::Result<()> {
    for (lane, colour) in scenario.lanes().iter().zip(SEAT_COLOURS) {
        lane.edges.iter().try_for_each(|edge| line(out, edge.ends().map(point), 6, colour))?;
    }
    for Mark { place, sign, .. } in marks::of(scenario) {
        let at = match place {
            Place::Corner(corner) => point(corner),
            Place::Hex(hex) => centre(hex),
            Place::Edge(edge) => {
                let [one, other] = edge.ends().map(point);
                (one.0.midpoint(other.0), one.1.midpoint(other.1))
            }
        };
        disc(out, at, 23, CREAM)?;
        two_lines(out, at, &sign)?;
    }
    Ok(())
}

/// Its first word, and under that its second.
fn two_lines(out: &mut impl Write, at: Point, name: &str) -> io::Result<()> {
    let top = if name.contains(' ') { -6.0 } else { 0.0 };
    let mut rows = name.split(' ').zip([top, top + 12.0]);
    rows.try_for_each(|(word, down)| label(out, (at.0, at.1 + down), 11, INK, word))
}

fn draw_start(out: &mut impl Write, turn: u8, start: &Start, colour: &str) -> io::Result<()> {
    for ((camp, trail), mark) in start.camps.into_iter().zip(start.trails).zip(["a", "b"]) {
        line(out, trail.ends().map(point), 9, colour)?;
        disc(out, point(camp), 17, CREAM)?;
        disc(out, point(camp), 15, colour)?;
        label(out, point(camp), 14, "#fff", &format!("{turn}{mark}"))?;
    }
    Ok(())
}

fn line(out: &mut impl Write, [from, to]: [Point; 2], width: u8, colour: &str) -> io::Result<()> {
    let path = format!("M{:.1} {:.1}L{:.1} {:.1}", from.0, from.1, to.0, to.1);
    writeln!(
        out,
        r#"<path d="{path}" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>"#
    )
}

fn disc(out: &mut impl Write, (x, y): Point, radius: u8, fill: &str) -> io::Result<()> {
    writeln!(out, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" fill="{fill}"/>"#)
}

fn label(out: &mut impl Write, (x, y): Point, size: u8, fill: &str, text: &str) -> io::Result<()> {
    let y = y + 0.35 * f32::from(size);
    writeln!(out, r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}" fill="{fill}">{text}</text>"#)
}
