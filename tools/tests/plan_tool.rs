//! Runs `plan-tool` as a user does.

use std::fs;
use std::process::{Command, Stdio};

use pretty_assertions::assert_eq;

const TOOL: &str = env!("CARGO_BIN_EXE_plan-tool");
const CLEAN: &str = "id,lower,upper,size\na,0,2,64\nb,1,3,32\nc,2,4,64\n";
const PLANNED: &str = "id,lower,upper,size,offset\na,0,2,64,32\nb,1,3,32,0\nc,2,4,64,32\n";
const PINNED: &str = "id,offset,lower,upper,size\na,,0,2,64\nb,100,1,3,32\nc,,2,4,64\nd,7,5,5,1\n";
/// Six bytes are live, but all three offsets are multiples of 4.
const PADDED: &str = "id,lower,upper,size,alignment\na,0,1,2,4\nb,0,1,2,4\nc,0,1,2,4\n";
/// Its bound is 3, but one of the first two buffers has to start at 4 or later.
const AWKWARD: &str = "id,lower,upper,size,alignment\na,0,1,1,4\nb,0,1,1,4\nc,0,1,1,1\n";

/// Runs the tool on `input`. Returns its exit status, its messages, and the output file, which held `old` before.
fn plan(input: impl AsRef<[u8]>, options: &[&str]) -> (i32, String, String) {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("in.csv"), input).unwrap();
    fs::write(directory.path().join("out.csv"), "old").unwrap();
    let mut command = Command::new(TOOL);
    let run =
        command.current_dir(&directory).args(["--input=in.csv", "--output=out.csv"]).args(options).output().unwrap();
    let output = fs::read_to_string(directory.path().join("out.csv")).unwrap();
    (run.status.code().unwrap(), String::from_utf8(run.stderr).unwrap(), output)
}

#[test]
fn adds_an_offset_column() {
    assert_eq!(plan(CLEAN, &[]), (0, "3 buffers in 96 bytes, the lower bound\n".into(), PLANNED.into()));
    assert_eq!(plan(CLEAN, &["--capacity=96", "--quiet"]), (0, String::new(), PLANNED.into()));
    assert_eq!(plan(CLEAN, &["-capacity=0.096kB", "-quiet"]), (0, String::new(), PLANNED.into()));
    assert_eq!(plan("id,lower,upper,size\n", &[]).2, "id,lower,upper,size,offset\n");
}

#[test]
fn takes_its_input_without_a_flag() {
    let input = tempfile::NamedTempFile::new().unwrap();
    fs::write(&input, CLEAN).unwrap();
    assert_eq!(Command::new(TOOL).arg(input.path()).output().unwrap().stdout, PLANNED.as_bytes());
}

#[test]
fn a_filled_offset_pins_its_buffer() {
    assert_eq!(plan(PLANNED, &[]), (0, "3 buffers in 96 bytes, the lower bound\n".into(), PLANNED.into()));
    let (_, summary, output) = plan(PINNED, &[]);
    assert_eq!(summary, "4 buffers in 132 bytes, the least possible; the lower bound is 96\n");
    assert_eq!(output, "id,lower,upper,size,offset\na,0,2,64,0\nb,1,3,32,100\nc,2,4,64,0\nd,5,5,1,7\n");
}

#[test]
fn honours_alignment() {
    let (_, summary, output) = plan(PADDED, &[]);
    assert_eq!(summary, "3 buffers in 10 bytes, the least possible; the lower bound is 6\n");
    assert_eq!(output, "id,lower,upper,size,alignment,offset\na,0,1,2,4,0\nb,0,1,2,4,4\nc,0,1,2,4,8\n");
}

#[test]
fn keeps_the_order_of_columns_and_the_text_of_ids() {
    let (_, _, output) = plan("size,id,upper,lower\n8,\"a,\"\"b\"\"\",1,0\n", &[]);
    assert_eq!(output, "size,id,upper,lower,offset\n8,\"a,\"\"b\"\"\",1,0,0\n");
}

#[test]
fn tells_impossible_from_not_found() {
    for (input, options, status, message) in [
        (CLEAN, &["--capacity=95"][..], 3, "impossible: 96 bytes are live at time 1, and the capacity is 95"),
        (AWKWARD, &["--capacity=4"], 3, "impossible: at most 3 bytes are live at once, but no placement"),
        (AWKWARD, &["--capacity=4", "--steps=0"], 4, "not found in the budget: the best plan takes 5 bytes"),
        (PINNED, &["--capacity=100"], 3, "impossible: a pinned buffer ends at 132, and the capacity is 100"),
        (CLEAN, &["--capacity=lots"], 2, "invalid value 'lots' for '--capacity"),
    ] {
        let (actual, messages, output) = plan(input, options);
        assert!(messages.starts_with(&format!("error: {message}")), "{messages}");
        assert_eq!((actual, output.as_str()), (status, "old"));
    }
}

#[test]
fn reads_files_as_people_save_them() {
    for input in [
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace(',', ";"),
        CLEAN.replace("64", "64.0"),
        CLEAN.replace(',', "\t"),
        CLEAN.replace(',', " , "),
        CLEAN.replace('\n', ",\n\n,,,\n"),
        CLEAN.replace("id,lower", "\"ID\",Lower"),
        format!("Buffers, by size\n\n{}", CLEAN.trim_end()),
    ] {
        assert_eq!(plan(&input, &[]).2, PLANNED, "{input:?}");
    }
}

#[test]
fn locates_faults_and_leaves_the_output_alone() {
    let rows = |rows: &str| format!("id,lower,upper,size\n{rows}").into_bytes();
    for (input, message) in [
        (b"".to_vec(), "1: error: expected a header"),
        (b"a,0,1,8\nid,lower,upper,size\n".to_vec(), "1: error: expected a header"),
        (b"id,lower,upper,size,gaps\n".to_vec(), "1: error: cannot honour column 'gaps'"),
        (PLANNED.replace("32,0", "32,1").into(), "3: error: 'b' is pinned to bytes that 'a' on line 2 has at the"),
        (PLANNED.replace("32,0", "32,-1").into(), "3: error: 'offset' is '-1'"),
        (b"id,lower,upper,size,alignment,offset\na,0,1,2,4,6\n".to_vec(), "2: error: 'offset' (6) is no multiple"),
        (b"title\nid,lower,size\n".to_vec(), "2: error: column 'upper' is missing"),
        (b"id,lower,upper,size,Size\n".to_vec(), "1: error: column 'size' appears twice"),
        (b"id,lower,upper,size\n\xff,0,1,8\n".to_vec(), "2: error: the file is not UTF-8"),
        (PADDED.replace("b,0,1,2,4", "b,0,1,2,0").into(), "3: error: 'alignment' is 0"),
        (rows("a,0,1\n"), "2: error: 'size' has no value"),
        (rows("a,0,1,1,024\n"), "2: error: field 5 holds '024'"),
        (rows("a,0,1,8\r\n\r\nb,0,1,1.5\r\n"), "4: error: 'size' is '1.5'; expected a whole number"),
        (rows("a,0,1,64.000\n"), "2: error: 'size' is '64.000'"),
        (rows("a,0,1,8\nb,1,2,8\nTotal,1,3,16\n"), "4: error: this row sums up those above it"),
        (rows("a,-1,1,8\n"), "2: error: 'lower' is '-1'"),
        (rows("a,0,1,99999999999999999999\n"), "2: error: 'size' is '99999999999999999999', which does not fit"),
        (rows("a,2,1,8\n"), "2: error: 'upper' (1) is less than 'lower' (2)"),
        (rows("a,0,1,8\na,1,2,8\n"), "3: error: id 'a' is already used on line 2"),
    ] {
        let (status, messages, output) = plan(input, &[]);
        assert!(messages.starts_with(&format!("in.csv:{message}")), "{messages}");
        assert_eq!((status, output.as_str()), (1, "old"));
    }
}

#[test]
fn works_in_a_pipe_whose_reader_leaves_early() {
    let mut input = tempfile::NamedTempFile::new().unwrap();
    let rows: String = (0..10_000).map(|index| format!("buffer{index},{index},{},8\n", index + 1)).collect();
    std::io::Write::write_all(&mut input, format!("id,lower,upper,size\n{rows}").as_bytes()).unwrap();
    let mut command = Command::new(TOOL);
    command.args(["--input=-", "--quiet"]).stdin(input.reopen().unwrap());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let run = child.wait_with_output().unwrap();
    assert_eq!((run.status.code(), run.stderr), (Some(0), Vec::new()));
}
