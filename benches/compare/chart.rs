//! Time against size, on a logarithmic scale, as SVG.

use itertools::Itertools;

pub struct Series {
    pub name: &'static str,
    /// Sizes and seconds.
    pub points: Vec<(usize, f64)>,
}

const COLOURS: [&str; 5] = ["#cc79a7", "#d55e00", "#777777", "#009e73", "#0072b2"];

pub fn draw(series: &[Series]) -> String {
    let (first, last) = series
        .iter()
        .flat_map(|series| &series.points)
        .map(|&(n, _)| n)
        .minmax()
        .into_option()
        .unwrap();
    let x = |n: usize| 70.0 + 500.0 * (n - first) as f64 / (last - first) as f64;
    let y = |seconds: f64| 340.0 - 60.0 * (seconds.max(0.001).log10() + 3.0);
    let mut parts = vec![
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="660" height="390" font-family="sans-serif" font-size="13" fill="#222">"##.into(),
        r##"<rect width="660" height="390" fill="#fff"/><text x="70" y="22">CPU time to count all solutions, on one thread</text>"##.into(),
    ];
    for (seconds, label) in [
        (0.001, "1 ms"),
        (0.01, "10 ms"),
        (0.1, "0.1 s"),
        (1.0, "1 s"),
        (10.0, "10 s"),
        (100.0, "100 s"),
    ] {
        let y = y(seconds);
        parts.push(format!(r##"<path d="M70 {y:.0}H570" stroke="#ddd"/><text x="62" y="{y:.0}" dy="4" text-anchor="end">{label}</text>"##));
    }
    parts.extend((first..=last).map(|n| {
        format!(
            r#"<text x="{:.0}" y="362" text-anchor="middle">{n}</text>"#,
            x(n)
        )
    }));
    parts.push(r#"<text x="320" y="382" text-anchor="middle">board size n</text>"#.into());
    for (index, (Series { name, points }, colour)) in series.iter().zip(COLOURS).enumerate() {
        let points = points
            .iter()
            .map(|&(n, seconds)| format!("{:.0},{:.0}", x(n), y(seconds)))
            .join(" ");
        parts.push(format!(
            r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2.5"/>"#
        ));
        parts.push(format!(
            r#"<text x="84" y="{}" fill="{colour}" font-weight="bold">{name}</text>"#,
            58 + 17 * index
        ));
    }
    parts.join("\n") + "\n</svg>\n"
}
