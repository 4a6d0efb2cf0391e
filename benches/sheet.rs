//! Importing a character with a portrait, and reading a stat block: how the cost grows with the file.

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, anyhow};
use nix::sys::resource::{UsageWho, getrusage};
use tablekeep::unstable::games::import;

const FORMATS: [&str; 2] = ["Sephrasto", "Optolith"];
const SIZES: [usize; 2] = [500_000, 5_000_000];
/// Makes this program measure one format at one size.
const FLAG: &str = "--one";
const RUNS: usize = 21;
const BLOCK: &str = "Mireling\nArmor Class 13\nHit Points 22\nSTR DEX CON INT WIS CHA\n\
    8 (-1) 16 (+3) 12 (+1) 10 (+0) 13 (+1) 7 (-2)\n";
const ACTION: &str = "Reed Dart. Ranged Weapon Attack: +5 to hit, range 20/60 ft., one target. \
    Hit: 5 (1d4 + 3) piercing damage, and the target smells of bog until it has bathed.\n";

fn main() -> anyhow::Result<()> {
    let arguments = Vec::from_iter(std::env::args().skip_while(|argument| argument != FLAG));
    if let [_, format, size] = &arguments[..] {
        return measure(format, size.parse()?);
    }
    // A process of its own for each, since a peak cannot be taken back.
    for (format, size) in FORMATS.iter().flat_map(|format| SIZES.map(|size| (format, size))) {
        let child = Command::new(std::env::current_exe()?)
            .args([FLAG, format, &size.to_string()])
            .status()?;
        anyhow::ensure!(child.success(), "{format} failed");
    }
    measure_blocks()
}

fn measure_blocks() -> anyhow::Result<()> {
    let median = |actions: usize| {
        let block = format!("{BLOCK}{}", ACTION.repeat(actions));
        let time = |_| {
            let began = Instant::now();
            let read = import::read(black_box(block.as_bytes()), "foe");
            read.map(|_| began.elapsed()).map_err(|problem| anyhow!("{problem:?}"))
        };
        let mut times = (0..RUNS).map(time).collect::<anyhow::Result<Vec<_>>>()?;
        times.sort();
        anyhow::Ok(times[RUNS / 2])
    };
    let (usual, tenfold) = (median(10)?, median(100)?);
    let ratio = tenfold.div_duration_f64(usual);
    println!(
        "A stat block: median {usual:.1?}; with ten times the actions, {ratio:.1} times as long"
    );
    Ok(())
}

fn measure(format: &str, size: usize) -> anyhow::Result<()> {
    let template = match format {
        "Sephrasto" => include_str!("../tests/it/sheet/files/sephrasto.xml").to_owned(),
        _ => include_str!("../tests/it/sheet/files/optolith.json").replacen(
            '{',
            r#"{"avatar": "PORTRAIT","#,
            1,
        ),
    };
    let (before, after) = template.split_once("PORTRAIT").context("no place for a portrait")?;
    let read = |file: &[u8]| {
        import::read(black_box(file), "hero").map_err(|problem| anyhow!("{problem:?}"))
    };
    let plain = read(template.as_bytes())?;
    let idle = peak_bytes()?;

    let mut file = Vec::with_capacity(size);
    file.extend(
        before
            .bytes()
            .chain(b"QUJD".iter().copied().cycle())
            .take(size - after.len())
            .chain(after.bytes()),
    );
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let began = Instant::now();
        anyhow::ensure!(read(&file)? == plain, "the portrait changed the character");
        times.push(began.elapsed());
    }
    times.sort();
    let (megabytes, grown) = (size as f64 / 1e6, (peak_bytes()? - idle) as f64 / 1e6);
    println!(
        "{format}, {megabytes} MB: median {:.1?}; peak memory grew by {grown:.1} MB, {:.1} times the file",
        times[RUNS / 2],
        grown / megabytes
    );
    Ok(())
}

/// Linux counts it in kibibytes.
fn peak_bytes() -> anyhow::Result<i64> {
    Ok(getrusage(UsageWho::RUSAGE_SELF)?.max_rss() * 1_024)
}
