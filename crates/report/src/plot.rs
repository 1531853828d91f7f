//! Drawing one chart as SVG, with its values in a table under it. Nothing here knows a game.

use std::ops::{Range, RangeInclusive};

use plotters::coord::Shift;
use plotters::element::DashedPathElement;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use serde::Serialize;

use crate::numbers::thousands;

const MIN_WIDTH: u32 = 720;
const TITLE_HEIGHT: u32 = 62;
const PLOT_HEIGHT: u32 = 270;
/// The room on the left for the names of the table's rows.
const NAMES_WIDTH: u32 = 190;
/// Room for `100%`, whose sign is wider than a digit.
const MIN_COLUMN: u32 = 35;
const RIGHT_MARGIN: u32 = 12;
const TABLE_ROW: u32 = 19;
const TABLE_FONT: i32 = 13;
/// The width of a digit in that font.
const DIGIT: u32 = 6;
const BAR_ROW: u32 = 26;
const FONT: &str = "sans-serif";
const INK: RGBColor = RGBColor(40, 44, 52);
const GRID: RGBColor = RGBColor(228, 230, 234);

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Failure = DrawingAreaErrorKind<std::io::Error>;

/// One chart.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Chart {
    /// Its file's name, less `.svg`, such as `win-rate-by-lives`.
    pub name: String,
    /// What it shows, for people.
    pub title: String,
    /// A whole SVG document, with no script and no link.
    pub svg: String,
}

/// `parts` as a name that any file system and any URL takes.
fn slug(parts: &[&str]) -> String {
    parts.join("-").replace(|character: char| !character.is_alphanumeric(), "-")
}

/// How a line is told from another of its colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stroke {
    Solid,
    Dashed,
    Dotted,
}

/// Values at whole numbers.
pub(crate) struct Series {
    pub(crate) label: String,
    pub(crate) colour: RGBColor,
    pub(crate) stroke: Stroke,
    pub(crate) points: Vec<(i32, f64)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Lines,
    /// Bars on top of each other.
    Stacks,
    /// A lying bar for the first point of each series.
    Rows,
}

/// What a chart's values are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scale {
    Count,
    Mean,
    Percent,
}

pub(crate) struct Plot {
    pub(crate) title: String,
    /// What the chart is drawn from, such as `500 games`.
    pub(crate) sample: String,
    pub(crate) form: Form,
    pub(crate) key_label: &'static str,
    pub(crate) value_label: &'static str,
    pub(crate) scale: Scale,
    pub(crate) series: Vec<Series>,
    /// The name of a last row for the table, and the size of the sample at each key.
    pub(crate) sizes: Option<(&'static str, Vec<(i32, u64)>)>,
}

/// A row of the table under a plot.
struct Row<'a> {
    name: &'a str,
    series: Option<&'a Series>,
    cells: Vec<(i32, String)>,
}

fn text(size: i32) -> TextStyle<'static> {
    (FONT, size).into_font().color(&INK)
}

/// Text that hangs on the middle of its left or right edge.
fn label(edge: HPos) -> TextStyle<'static> {
    text(15).pos(Pos::new(edge, VPos::Center))
}

impl Plot {
    /// Draws the chart. `parts` are joined to make its name.
    pub(crate) fn draw(self, parts: &[&str]) -> Chart {
        let svg = self.svg().expect("drawing into a string does not fail");
        Chart { name: slug(parts), title: self.title, svg }
    }

    fn svg(&self) -> Result<String, Failure> {
        let table = self.table();
        let size = match self.form {
            Form::Rows => (MIN_WIDTH, TITLE_HEIGHT + 56 + BAR_ROW * self.series.len() as u32),
            _ => {
                let cells = table.iter().flat_map(|row| &row.cells);
                let longest = cells.map(|(_, text)| text.len() as u32).max().unwrap_or(0);
                let columns = self.keys().count() as u32 * (DIGIT * longest + 6).max(MIN_COLUMN);
                let rows = TABLE_ROW * table.len() as u32;
                let width = MIN_WIDTH.max(NAMES_WIDTH + columns + RIGHT_MARGIN);
                (width, TITLE_HEIGHT + PLOT_HEIGHT + rows + 14)
            }
        };
        let mut svg = String::new();
        {
            let canvas = SVGBackend::with_string(&mut svg, size).into_drawing_area();
            canvas.fill(&WHITE)?;
            canvas.draw_text(&self.title, &text(19), (14, 12))?;
            canvas.draw_text(&self.sample, &text(15), (14, 36))?;
            let body = canvas.margin(TITLE_HEIGHT, 6, 0, RIGHT_MARGIN);
            if self.form == Form::Rows {
                self.draw_rows(&body)?;
            } else {
                let (plot, below) = body.split_vertically(PLOT_HEIGHT);
                self.draw_columns(&plot)?;
                self.draw_table(&table, &below)?;
            }
            canvas.present()?;
        }
        Ok(svg)
    }

    fn format_tick(&self, value: f64) -> String {
        match self.scale {
            Scale::Percent => format!("{value:.0}%"),
            _ if value.fract() == 0.0 => thousands(value as u64),
            Scale::Mean => format!("{value:.1}"),
            Scale::Count => String::new(),
        }
    }

    fn format_value(&self, value: f64) -> String {
        match self.scale {
            Scale::Percent if value > 0.0 && value < 1.0 => "<1%".to_owned(),
            Scale::Percent if value > 99.0 && value < 100.0 => ">99%".to_owned(),
            Scale::Mean => format!("{value:.1}"),
            _ => self.format_tick(value),
        }
    }

    fn keys(&self) -> RangeInclusive<i32> {
        let keys = || self.series.iter().flat_map(|series| &series.points).map(|point| point.0);
        keys().min().unwrap_or(0)..=keys().max().unwrap_or(0)
    }

    /// The keys, each series in the order in which it is drawn from the top, and the sizes.
    fn table(&self) -> Vec<Row<'_>> {
        let values = self.series.iter().map(|series| {
            let cells = series.points.iter().map(|&(key, value)| (key, self.format_value(value)));
            Row { name: &series.label, series: Some(series), cells: cells.collect() }
        });
        let keys = self.keys().map(|key| (key, key.to_string())).collect();
        let mut rows = vec![Row { name: self.key_label, series: None, cells: keys }];
        rows.extend(values);
        if self.form == Form::Stacks {
            rows[1..].reverse();
        }
        rows.extend(self.sizes.iter().map(|(name, sizes)| {
            let cells = sizes.iter().map(|&(key, size)| (key, thousands(size)));
            Row { name, series: None, cells: cells.collect() }
        }));
        rows
    }

    /// Each point with the top of the stack under it, which is 0 for a line.
    fn stacked(&self, index: usize) -> impl Iterator<Item = (i32, Range<f64>)> {
        let below = if self.form == Form::Stacks { &self.series[..index] } else { &[] };
        self.series[index].points.iter().map(move |&(key, value)| {
            let under =
                below.iter().flat_map(|series| &series.points).filter(|point| point.0 == key);
            let base: f64 = under.map(|point| point.1).sum();
            (key, base..base + value)
        })
    }

    fn draw_columns(&self, area: &Area<'_>) -> Result<(), Failure> {
        let points = || (0..self.series.len()).flat_map(|index| self.stacked(index));
        let keys = self.keys();
        let (first, last) = (f64::from(*keys.start()) - 0.5, f64::from(*keys.end()) + 0.5);
        let top = match self.scale {
            Scale::Percent => 100.0,
            _ => 1.05 * points().map(|(_, span)| span.end).fold(1.0, f64::max),
        };
        let mut chart = ChartBuilder::on(area)
            .margin_top(8)
            .margin_bottom(6)
            .margin_left(NAMES_WIDTH - 70)
            .y_label_area_size(70)
            .build_cartesian_2d(first..last, 0.0..top)?;
        chart
            .configure_mesh()
            .disable_x_mesh()
            .max_light_lines(0)
            .bold_line_style(GRID)
            .y_labels(7)
            .y_label_formatter(&|&value| self.format_tick(value))
            .label_style(text(15))
            .y_desc(self.value_label)
            .draw()?;

        for (index, series) in self.series.iter().enumerate() {
            let spans = self.stacked(index).map(|(key, span)| (f64::from(key), span));
            if self.form == Form::Stacks {
                let bar = |(key, span): (f64, Range<f64>)| {
                    Rectangle::new(
                        [(key - 0.4, span.start), (key + 0.4, span.end)],
                        series.colour.filled(),
                    )
                };
                chart.draw_series(spans.filter(|(_, span)| !span.is_empty()).map(bar))?;
            } else {
                let pixels = spans.map(|(key, span)| chart.backend_coord(&(key, span.end)));
                let (left, top) = area.get_base_pixel();
                series.draw_line(area, pixels.map(|(x, y)| (x - left, y - top)).collect())?;
            }
        }
        Ok(())
    }

    /// Each value stands under its place in the plot, and the rows' names are the legend.
    fn draw_table(&self, table: &[Row<'_>], area: &Area<'_>) -> Result<(), Failure> {
        let (keys, width) = (self.keys(), area.dim_in_pixel().0);
        let column = f64::from(width - NAMES_WIDTH) / keys.clone().count() as f64;
        let middle =
            |key: i32| NAMES_WIDTH as i32 + (column * (f64::from(key - keys.start()) + 0.5)) as i32;
        let centred = text(TABLE_FONT).pos(Pos::new(HPos::Center, VPos::Center));
        for (place, Row { name, series, cells }) in (0..).zip(table) {
            let top = place * TABLE_ROW as i32;
            let y = top + TABLE_ROW as i32 / 2;
            match series {
                Some(own) if self.form == Form::Lines => {
                    own.draw_line(area, vec![(14, y), (38, y)])?
                }
                Some(own) => {
                    area.draw(&Rectangle::new([(25, y - 6), (38, y + 6)], own.colour.filled()))?;
                }
                None => {
                    let band = [(10, top), (width as i32, top + TABLE_ROW as i32)];
                    area.draw(&Rectangle::new(band, GRID.mix(0.6).filled()))?;
                }
            }
            area.draw_text(name, &label(HPos::Left), (44, y))?;
            for (key, text) in cells {
                area.draw_text(text, &centred, (middle(*key), y))?;
            }
        }
        Ok(())
    }

    fn draw_rows(&self, area: &Area<'_>) -> Result<(), Failure> {
        let rows = self.series.len() as f64;
        let mut chart = ChartBuilder::on(area)
            .margin_left(170)
            .margin_right(70)
            .x_label_area_size(44)
            .build_cartesian_2d(0.0..100.0, rows..0.0)?;
        chart
            .configure_mesh()
            .disable_y_mesh()
            .max_light_lines(0)
            .bold_line_style(GRID)
            .x_labels(6)
            .x_label_formatter(&|&value| self.format_tick(value))
            .label_style(text(15))
            .x_desc(self.value_label)
            .draw()?;
        let (left, top) = area.get_base_pixel();
        for (row, series) in (0..).map(f64::from).zip(&self.series) {
            let value = series.points.first().map_or(0.0, |point| point.1);
            let fade = if series.stroke == Stroke::Solid { 1.0 } else { 0.55 };
            let bar = Rectangle::new(
                [(0.0, row + 0.15), (value, row + 0.85)],
                series.colour.mix(fade).filled(),
            );
            chart.draw_series([bar])?;
            let beside = |value: f64, gap: i32| {
                let (x, y) = chart.backend_coord(&(value, row + 0.5));
                (x - left + gap, y - top)
            };
            area.draw_text(&series.label, &label(HPos::Right), beside(0.0, -8))?;
            area.draw_text(&format!("{value:.2}%"), &label(HPos::Left), beside(value, 6))?;
        }
        Ok(())
    }
}

impl Series {
    fn draw_line(&self, area: &Area<'_>, pixels: Vec<(i32, i32)>) -> Result<(), Failure> {
        let pen = self.colour.stroke_width(2);
        match (self.stroke, &pixels[..]) {
            (_, &[only]) => area.draw(&Circle::new(only, 4, self.colour.filled())),
            (Stroke::Solid, _) => area.draw(&PathElement::new(pixels, pen)),
            (Stroke::Dashed, _) => area.draw(&DashedPathElement::new(pixels, 7, 5, pen)),
            (Stroke::Dotted, _) => area.draw(&DashedPathElement::new(pixels, 2, 4, pen)),
        }
    }
}
