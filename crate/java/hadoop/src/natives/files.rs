//! `shufflescope.Files`: the workspace, by paths as the program wrote them.

use std::io::Read;
use std::rc::Rc;

use hadoop_io::fs::{File, FileReader, FileStatus};
use java_vm::{Abrupt, Array, Outcome, Ref, Vm, natives};
use shuffle::task::Event;

use super::{Native, handle, range, state};
use crate::files::{Output, Refusal, Workspace};
use crate::thrown::io_exception;
use crate::{HadoopEnv, Halt, Session};

const FOLDER: i64 = -1;
const NOTHING: i64 = -2;

pub const FILES: &[Native] = natives!(
    "shufflescope.Files",
    ("public static String workingFolder()", |env| Ok(env
        .session
        .workspace
        .working_folder())),
    (
        "public static long length(String path)",
        |env, path: String| {
            at(env, &path, |files, path| {
                Ok(files.status(path)?.map_or(NOTHING, |status| {
                    if status.is_folder {
                        FOLDER
                    } else {
                        status.length as i64
                    }
                }))
            })
        }
    ),
    (
        "public static String[] list(String folder)",
        |env, path: String| at(env, &path, |files, path| Ok(files.list(path)?))
    ),
    (
        "public static String[] glob(String pattern)",
        |env, pattern: String| { at(env, "", |files, _| { Ok(files.glob(&pattern)?.map(paths)) }) }
    ),
    (
        "public static boolean isSame(String path, String other)",
        |env, path: String, other: String| {
            at(env, &path, |files, path| Ok(files.resolve(&other) == path))
        }
    ),
    (
        "public static void noteIfMissing(String path)",
        |env, path: String| {
            at(env, &path, |files, path| {
                match files.status(path)? {
                    None => files.note_missing(path),
                    Some(_) => files.note_found(path),
                }
                Ok(())
            })
        }
    ),
    (
        "public static boolean mkdirs(String path)",
        |env, path: String| at(env, &path, |files, path| Ok(files.make_folders(path)?))
    ),
    (
        "public static boolean delete(String path)",
        |env, path: String| at(env, &path, Workspace::remove)
    ),
    (
        "public static void deleteOnExit(String path)",
        |env, path: String| {
            at(env, &path, |files, path| {
                files.removed_at_exit.borrow_mut().push(path.into());
                Ok(())
            })
        }
    ),
    (
        "public static boolean rename(String from, String to)",
        |env, from: String, to: String| {
            at(env, &from, |files, from| {
                files.rename(from, &files.resolve(&to))
            })
        }
    ),
    // As in Hadoop, a link does not replace what is there.
    (
        "static void link(String name, String target)",
        |env, name: String, target: String| {
            at(env, &name, |files, name| {
                if files.status(name)?.is_none() {
                    let target = files.resolve(&target);
                    files.links.borrow_mut().insert(name.into(), target);
                }
                Ok(())
            })
        }
    ),
    ("static void unlinkAll()", |env| {
        env.session.workspace.links.borrow_mut().clear();
        Ok(())
    }),
    (
        "static Object openFile(String path)",
        |env, path: String| {
            let file = at(env, &path, |files, path| Ok(files.read(path)?))?;
            Ok(file.map(|file| {
                handle(
                    env.vm,
                    Input {
                        reader: file.reader(0..u64::MAX),
                        file,
                        position: 0,
                    },
                )
            }))
        }
    ),
    ("static long size(Object file)", |_, file: &Ref| {
        Ok(state::<Input>(file).file.len() as i64)
    }),
    ("static long readPosition(Object file)", |_, file: &Ref| {
        Ok(state::<Input>(file).position as i64)
    }),
    (
        "static void seekTo(Object file, long position)",
        |_, file: &Ref, position: i64| {
            let input = &mut *state::<Input>(file);
            input.position = position as u64;
            input.reader = input.file.reader(input.position..u64::MAX);
            Ok(())
        }
    ),
    ("static int readByte(Object file)", |env, file: &Ref| {
        let mut input = state::<Input>(file);
        let mut byte = [0];
        Ok(if input.read(env.session, &mut byte) == 0 {
            -1
        } else {
            i32::from(byte[0])
        })
    }),
    (
        "static int readBytes(Object file, byte[] bytes, int offset, int length)",
        |env, file: &Ref, bytes: &Array<u8>, offset: i32, length: i32| {
            let mut input = state::<Input>(file);
            let mut bytes = bytes.borrow_mut();
            let wanted = range(env.vm, offset, length, bytes.len())?;
            let count = input.read(env.session, &mut bytes[wanted]);
            Ok(if count == 0 { -1 } else { count as i32 })
        }
    ),
    (
        "static Object createFile(String path, boolean append, boolean holdsBack)",
        |env, path: String, appends: bool, holds_back: bool| {
            let vm = env.vm;
            let job = env.session.submission();
            at(env, &path, |files, path| {
                Ok(files.create(path, appends, job.is_some())?.map(|node| {
                    let name = job.map(|job| job.add_file(path, node.clone()));
                    handle(vm, Output::new(node, name, holds_back))
                }))
            })
        }
    ),
    (
        "static void writeByte(Object file, int value) throws java.io.IOException",
        |env, file: &Ref, byte: i32| write(env, file, &[byte as u8])
    ),
    (
        "static void writeBytes(Object file, byte[] bytes, int offset, int length) \
         throws java.io.IOException",
        |env, file: &Ref, bytes: &Array<u8>, offset: i32, length: i32| {
            let bytes = bytes.borrow();
            write(
                env,
                file,
                &bytes[range(env.vm, offset, length, bytes.len())?],
            )
        }
    ),
    (
        "static long writePosition(Object file)",
        |_, file: &Ref| Ok(state::<Output>(file).position() as i64)
    ),
    ("static void sync(Object file)", |_, file: &Ref| {
        state::<Output>(file).sync();
        Ok(())
    }),
    ("static void closeFile(Object file)", |_, file: &Ref| {
        state::<Output>(file).close();
        Ok(())
    }),
);

pub(super) struct Input {
    pub file: File,
    reader: FileReader,
    position: u64,
}

impl Input {
    /// Fills the buffer as far as the file goes.
    fn read(&mut self, session: &Session, buffer: &mut [u8]) -> usize {
        let mut filled = 0;
        while let Ok(count @ 1..) = self.reader.read(&mut buffer[filled..]) {
            filled += count;
            session.note_progress();
        }
        self.position += filled as u64;
        filled
    }
}

fn paths(entries: Vec<FileStatus>) -> Vec<String> {
    entries.into_iter().map(|entry| entry.path).collect()
}

/// Does something at the place where a path leads.
pub fn at<T>(
    env: &HadoopEnv,
    path: &str,
    work: impl FnOnce(&Workspace, &str) -> Result<T, Refusal>,
) -> Outcome<T> {
    let workspace = &env.session.workspace;
    work(workspace, &workspace.resolve(path)).map_err(|refusal| match refusal {
        Refusal::Protected(path) => Halt::Protected(path).raise(env.vm),
        Refusal::NotAnArgument(path) => Halt::NotAnArgument(path).raise(env.vm),
        Refusal::ReadOnly(path) => env.vm.throw(
            "java.io.FileNotFoundException",
            format!("{path} (Permission denied)"),
        ),
        Refusal::Unreadable(error) => io_exception(env.vm, &error),
    })
}

/// Opens a file, and also gives its path in the workspace.
pub fn open(env: &HadoopEnv, path: &str) -> Outcome<(Rc<str>, File)> {
    let found = at(env, path, |files, path| {
        Ok(files.read(path)?.map(|file| (path.into(), file)))
    })?;
    found.ok_or_else(|| {
        env.vm.throw(
            "java.io.FileNotFoundException",
            format!("File {path} does not exist"),
        )
    })
}

pub fn write(env: &HadoopEnv, file: &Ref, bytes: &[u8]) -> Outcome<()> {
    let mut output = state::<Output>(file);
    if !bytes.is_empty() {
        note_printed(env, &output, output.written);
    }
    env.session.note_stored(bytes.len())?;
    output.write(bytes).ok_or_else(|| closed(env.vm))
}

pub fn note_printed(env: &HadoopEnv, output: &Output, offset: u64) {
    if let (Some(running), Some(name)) = (&env.running, &output.name) {
        running
            .task()
            .notify(|| Event::Printed { file: name, offset });
    }
}

pub fn closed(vm: &Vm) -> Abrupt {
    vm.throw("java.io.IOException", "Stream Closed")
}
