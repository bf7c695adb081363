//! Writes a tool's output so that neither a failure nor a signal leaves a file half written.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

/// How many symbolic links are followed; the system gives up on a longer chain first.
const MAX_LINKS: usize = 64;

/// An output could not be written.
#[derive(Debug, thiserror::Error)]
#[error("cannot write '{}': {source}", path.display())]
pub(crate) struct OutputError {
    path: PathBuf,
    source: io::Error,
}

/// Sends what `produce` writes, buffered, to `path`; `-` is standard output.
///
/// A regular file is replaced only once `produce` has succeeded, and keeps its permissions. A symbolic link is
/// followed, not replaced. A device or a pipe is written directly, and a reader that has gone away is no error.
/// `/dev/stdout` and its like are added to, even if the shell has sent them to a file.
pub(crate) fn write_output(
    path: &Path,
    produce: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), OutputError> {
    write_large_output(path, 0, produce)
}

/// Like [`write_output`], for an output that is known to have at least `size` bytes.
pub(crate) fn write_large_output(
    path: &Path,
    size: u64,
    produce: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), OutputError> {
    let written = match path.to_str() {
        Some("-" | "/dev/stdout" | "/dev/fd/1") => write_buffered(io::stdout().lock(), produce),
        Some("/dev/stderr" | "/dev/fd/2") => write_buffered(io::stderr().lock(), produce),
        _ if is_open_stream(path) => {
            OpenOptions::new().append(true).open(path).and_then(|stream| write_buffered(stream, produce))
        }
        _ => write_file(path, size, produce),
    };
    match written {
        Err(source) if source.kind() != ErrorKind::BrokenPipe => Err(OutputError { path: path.to_owned(), source }),
        _ => Ok(()),
    }
}

/// Whether `path` names something that the process has open already, such as its standard output.
pub(crate) fn is_open_stream(path: &Path) -> bool {
    ["-", "/dev/stdout", "/dev/stderr"].iter().any(|name| path == Path::new(name))
        || ["/dev/fd", "/proc/self/fd"].iter().any(|folder| path.starts_with(folder))
}

/// Writes to standard error. If that is closed there is nobody to tell.
pub(crate) fn tell(message: &str) {
    let _ = io::stderr().write_all(message.as_bytes());
}

fn write_buffered(sink: impl Write, produce: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut sink = BufWriter::with_capacity(1 << 16, sink);
    produce(&mut sink)?;
    sink.flush()
}

fn write_file(path: &Path, size: u64, produce: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    // Opening first also refuses a read-only file, which a rename alone would replace.
    let permissions = match OpenOptions::new().write(true).open(path) {
        Ok(existing) => {
            let metadata = existing.metadata()?;
            if !metadata.is_file() {
                return write_buffered(existing, produce);
            }
            Some(metadata.permissions())
        }
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = follow_links(path);
    // The file has no name until it is whole, so nothing is left of it if a signal stops the process.
    let unnamed = tempfile::tempfile_in(directory_of(&target))?;
    reserve(&unnamed, size);
    write_buffered(&unnamed, produce)?;
    let finish = |file: &File| permissions.clone().map_or(Ok(()), |permissions| file.set_permissions(permissions));
    finish(&unnamed)?;
    link_into_place(&unnamed, &target).or_else(|_| copy_into_place(&unnamed, &target, finish))
}

/// Getting a large file's blocks at once halves the time of writing it. If that fails, the writes will say why.
fn reserve(_file: &File, _size: u64) {
    #[cfg(target_os = "linux")]
    if _size > 0 {
        let _ = rustix::fs::fallocate(_file, rustix::fs::FallocateFlags::KEEP_SIZE, 0, _size);
    }
}

/// A link can't replace a file, so an old one is replaced by way of a hidden name, which lasts for one system call.
#[cfg(target_os = "linux")]
fn link_into_place(unnamed: &File, target: &Path) -> io::Result<()> {
    use rustix::fs::{AtFlags, CWD, linkat};
    let source = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(unnamed));
    let link = |name: &Path| Ok(linkat(CWD, &source, CWD, name, AtFlags::SYMLINK_FOLLOW)?);
    link(target).or_else(|_| Ok(tempfile::Builder::new().make_in(directory_of(target), link)?.persist(target)?))
}

#[cfg(not(target_os = "linux"))]
fn link_into_place(_: &File, _: &Path) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}

/// For a system that can't give a file a name afterwards.
fn copy_into_place(mut unnamed: &File, target: &Path, prepare: impl Fn(&File) -> io::Result<()>) -> io::Result<()> {
    // `File::create_new` gives the permissions of any new file, where `tempfile`'s own are private.
    let mut copy = tempfile::Builder::new().make_in(directory_of(target), |path| File::create_new(path))?;
    prepare(copy.as_file())?;
    unnamed.rewind()?;
    io::copy(&mut unnamed, copy.as_file_mut())?;
    copy.persist(target)?;
    Ok(())
}

/// Unlike `fs::canonicalize`, this also follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = directory_of(&path).join(target);
    }
    path
}

fn directory_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_keeps_the_old_file_and_leaves_no_other() {
        let directory = tempfile::tempdir().unwrap();
        let path = directory.path().join("out");
        fs::write(&path, "old").unwrap();
        let failed = write_output(&path, |sink| {
            sink.write_all(&[0; 1 << 17])?;
            Err(io::Error::other("no more"))
        });
        assert!(failed.unwrap_err().to_string().ends_with("out': no more"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(directory.path()).unwrap().count(), 1);
    }

    #[test]
    fn nothing_has_a_name_while_it_is_written() {
        let directory = tempfile::tempdir().unwrap();
        let path = directory.path().join("out");
        for (files, text) in [(0, "first"), (1, "second")] {
            let written = write_output(&path, |sink| {
                sink.write_all(text.as_bytes())?;
                sink.flush()?;
                assert_eq!(fs::read_dir(directory.path())?.count(), files);
                assert_ne!(fs::read_to_string(&path).unwrap_or_default(), text);
                Ok(())
            });
            written.unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
            assert_eq!(fs::read_dir(directory.path()).unwrap().count(), 1);
        }
    }

    #[test]
    fn a_file_that_cannot_be_linked_is_copied() {
        let directory = tempfile::tempdir().unwrap();
        let (path, mut unnamed) = (directory.path().join("out"), tempfile::tempfile().unwrap());
        fs::write(&path, "old").unwrap();
        unnamed.write_all(b"new").unwrap();
        copy_into_place(&unnamed, &path, |_| Ok(())).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
        assert_eq!(fs::read_dir(directory.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_closed_pipe_is_no_error() {
        assert!(write_output(Path::new("-"), |_| Err(ErrorKind::BrokenPipe.into())).is_ok());
    }

    #[cfg(unix)]
    #[test]
    fn links_and_permissions_survive() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let directory = tempfile::tempdir().unwrap();
        let (link, file) = (directory.path().join("link"), directory.path().join("file"));
        symlink("file", &link).unwrap();
        write_output(&link, |sink| sink.write_all(b"first")).unwrap();
        let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode();
        fs::write(directory.path().join("plain"), "").unwrap();
        assert_eq!(mode(&file), mode(&directory.path().join("plain")));
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        write_output(&link, |sink| sink.write_all(b"second")).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&file).unwrap(), "second");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
    }
}
