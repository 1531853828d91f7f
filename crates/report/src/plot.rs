//! Drawing one chart as SVG. Nothing here knows a game.

use std::ops::Range;

use plotters::coord::Shift;
use plotters::element::DashedPathElement;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use serde::Serialize;

const WIDTH: u32 = 720;
const HEIGHT: u32 = 380;
const LEGEND_WIDTH: u32 = 200;
const LEGEND_ROW: i32 = 20;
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
pub(crate) fn slug(parts: &[&str]) -> String {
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
    Number,
    Percent,
}

pub(crate) struct Plot {
    pub(crate) title: String,
    pub(crate) form: Form,
    pub(crate) key_label: &'static str,
    pub(crate) value_label: &'static str,
    pub(crate) scale: Scale,
    pub(crate) series: Vec<Series>,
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
        let rows = self.series.len() as u32;
        let height = match self.form {
            Form::Rows => 100 + BAR_ROW * rows,
            _ => HEIGHT.max(80 + LEGEND_ROW as u32 * rows),
        };
        let mut svg = String::new();
        {
            let canvas = SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area();
            canvas.fill(&WHITE)?;
            canvas.draw_text(&self.title, &text(19), (14, 12))?;
            let body = canvas.margin(44, 6, 6, 0);
            if self.form == Form::Rows {
                self.draw_rows(&body)?;
            } else {
                let (plot, legend) = body.split_horizontally(WIDTH - LEGEND_WIDTH);
                self.draw_columns(&plot)?;
                self.draw_legend(&legend)?;
            }
            canvas.present()?;
        }
        Ok(svg)
    }

    fn format_value(&self, value: f64) -> String {
        match self.scale {
            Scale::Percent => format!("{value:.0}%"),
            Scale::Number => format!("{}", (value * 100.0).round() / 100.0),
        }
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
        let keys = || points().map(|(key, _)| f64::from(key));
        let first = keys().reduce(f64::min).unwrap_or(0.0) - 0.7;
        let last = keys().reduce(f64::max).unwrap_or(0.0) + 0.7;
        let top = match self.scale {
            Scale::Percent => 100.0,
            Scale::Number => 1.05 * points().map(|(_, span)| span.end).fold(1.0, f64::max),
        };
        let mut chart = ChartBuilder::on(area)
            .margin_top(8)
            .x_label_area_size(44)
            .y_label_area_size(70)
            .build_cartesian_2d(first..last, 0.0..top)?;
        chart
            .configure_mesh()
            .disable_x_mesh()
            .max_light_lines(0)
            .bold_line_style(GRID)
            .x_labels(((last - first) as usize + 1).min(14))
            .y_labels(7)
            .x_label_formatter(&|key| {
                if key.fract() == 0.0 { format!("{}", *key as i32) } else { String::new() }
            })
            .y_label_formatter(&|&value| self.format_value(value))
            .label_style(text(15))
            .x_desc(self.key_label)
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

    fn draw_legend(&self, area: &Area<'_>) -> Result<(), Failure> {
        let mut entries: Vec<&Series> = self.series.iter().collect();
        if self.form == Form::Stacks {
            entries.reverse();
        }
        for (row, series) in (0..).zip(entries) {
            let y = 16 + row * LEGEND_ROW;
            match self.form {
                Form::Lines => series.draw_line(area, vec![(10, y), (36, y)])?,
                _ => {
                    area.draw(&Rectangle::new([(22, y - 7), (36, y + 7)], series.colour.filled()))?
                }
            }
            area.draw_text(&series.label, &label(HPos::Left), (42, y))?;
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
            .x_label_formatter(&|&value| self.format_value(value))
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
