//! The tutorial's code is this crate's, so it is compiled and tested, and can't go stale.

use std::fs;
use std::path::Path;

#[test]
fn each_listing_is_taken_from_the_file_that_it_names() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let tutorial = fs::read_to_string(root.join("../../docs/tutorial.md")).unwrap().replace('\r', "");
    let listings = tutorial.split("```").skip(1).step_by(2).filter(|listing| !listing.starts_with("sh\n"));
    let mut count = 0;
    for listing in listings {
        let (info, code) = listing.split_once('\n').unwrap();
        let (_, file) = info.split_once(' ').expect("a listing names its file after its language");
        let source = fs::read_to_string(root.join(file)).unwrap().replace('\r', "");
        assert!(source.contains(code), "{file} doesn't have:\n{code}");
        count += 1;
    }
    assert!(count > 5, "the tutorial has only {count} listings");
}
