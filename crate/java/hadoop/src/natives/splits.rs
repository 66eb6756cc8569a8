//! The engine's rules for listing and cutting input, for Java's input formats.

use hadoop_io::fs::{FileStatus, FileSystem, MemoryFs};
use hadoop_io::quota::Quota;
use hadoop_io::{Cause, Fault};
use java_vm::{Array, IntoValue, Outcome, Ref, Value, Vm, natives};
use shuffle::split::{self, AddSplit, Chunk, CombineLimits, Listing, NameNode, OneMachine, Split};

use super::{Native, files};
use crate::HadoopEnv;
use crate::thrown::{Thrown, io_exception};

pub const INPUT_FILES: &[Native] = natives!(
    "shufflescope.InputFiles",
    (
        "static String[] list(Object filter, String input, String pattern, boolean recursive) \
         throws java.io.IOException",
        |env, filter: &Value, input: String, pattern: String, recursive: bool| {
            list(env, filter, &input, &pattern, recursive)
        }
    ),
    (
        "static boolean isRead(String path, boolean isFolder, boolean ignoreSubfolders) \
         throws java.io.IOException",
        |env, path: String, is_folder: bool, ignore_subfolders: bool| {
            let entry = FileStatus {
                path,
                length: 0,
                is_folder,
            };
            let message = || format!("Not a file: {}", entry.path);
            split::is_read(&entry, ignore_subfolders)
                .map_err(|_| env.vm.throw("java.io.IOException", message()))
        }
    ),
);

// A chunk is a `long[]` of its start, its length and the number of its file. A split is an array
// of chunks. A negative size becomes a huge one here, and so sets no limit.
pub const SPLITS: &[Native] = natives!(
    "shufflescope.Splits",
    (
        "static long splitSize(long blockSize, long min, long max)",
        |_, block_size: i64, min: i64, max: i64| Ok(split::split_size(block_size, min, max))
    ),
    (
        "static long goalSize(long totalSize, int maps)",
        |_, total_size: i64, maps: i32| {
            Ok(split::goal_size(total_size as u64, maps.max(0) as u64) as i64)
        }
    ),
    (
        "static long[][] bySize(long length, long splitSize)",
        |env, length: i64, size: i64| {
            let file = numbered_file(0, "", length);
            let splits = collect(env.vm, |add| split::by_size(&file, size as u64, add))?;
            Ok(chunks(
                env.vm,
                splits.iter().flat_map(|split| &split.chunks),
            ))
        }
    ),
    (
        "static long[][] byLines(String path, int linesPerSplit) throws java.io.IOException",
        |env, path: String, lines_per_split: i32| by_lines(env, &path, lines_per_split as u64)
    ),
    (
        "static long[] aroundLines(long start, long length)",
        |env, start: i64, length: i64| {
            let bytes = split::around_lines(start as u64..start.wrapping_add(length) as u64);
            let length = bytes.end.wrapping_sub(bytes.start);
            Ok(longs(env.vm, [bytes.start, length]))
        }
    ),
    // `limits` has the maximum size, and the minimum sizes per node and per rack. After each split's
    // chunks comes one more array, which has its hosts.
    (
        "static long[][][] combined(String[] names, long[] lengths, boolean[] splittable, long[] limits)",
        |env, names: &Ref, lengths: &Array<i64>, splittable: &Array<u8>, limits: &Array<i64>| {
            let limits = limits.borrow();
            let limits = CombineLimits {
                max_size: limits[0] as u64,
                min_size_per_node: limits[1] as u64,
                min_size_per_rack: limits[2] as u64,
            };
            combined(env, names, &lengths.borrow(), &splittable.borrow(), limits)
        }
    ),
    // The positions in `lengths`, in the order of their maps.
    (
        "static int[] taskOrder(long[] lengths)",
        |_, lengths: &Array<i64>| {
            let lengths = lengths.borrow();
            let mut order: Vec<_> = (0..lengths.len() as i32).collect();
            split::task_order(&mut order, |&position| lengths[position as usize]);
            Ok(order)
        }
    ),
    ("static void checkCount(int count)", |env, count: i32| {
        Quota::Splits
            .check(count as u64, None)
            .map_err(|error| io_exception(env.vm, &error))
    }),
);

/// `input` is the path for messages. If it leads to nothing, this throws `FileNotFoundException`.
fn list(
    env: &mut HadoopEnv,
    filter: &Value,
    input: &str,
    pattern: &str,
    recursive: bool,
) -> Outcome<Vec<String>> {
    let vm = env.vm;
    let workspace = &env.session.workspace;
    let accept = vm.method("shufflescope.InputFiles", "accept", 1);
    let mut listing = Listing {
        fs: &workspace.as_written(),
        recursive,
        filter: &mut |path| {
            let answer = env
                .java()
                .call(accept, &[filter.clone(), path.into_value(vm)]);
            Ok(answer.map_err(Thrown::wrap)?.boolean())
        },
    };
    let listed = workspace
        .glob(pattern)
        .and_then(|matches| listing.entries(input, matches));
    match listed {
        Ok(entries) => Ok(entries.into_iter().map(|entry| entry.path).collect()),
        Err(error) => Err(match (Thrown::within(&error), error.cause()) {
            (Some(thrown), _) => thrown.abrupt.clone(),
            (_, Cause::Engine(fault @ (Fault::InputMissing { .. } | Fault::NoMatches { .. }))) => {
                vm.throw("java.io.FileNotFoundException", fault.to_string())
            }
            _ => io_exception(vm, &error),
        }),
    }
}

fn by_lines(env: &HadoopEnv, path: &str, lines_per_split: u64) -> Outcome<Ref> {
    let (path, content) = files::open(env, path)?;
    let file = FileStatus {
        path: path.to_string(),
        length: content.len(),
        is_folder: false,
    };
    let fs = MemoryFs::default();
    fs.create(&path, content);
    let splits = collect(env.vm, |add| {
        split::by_lines(&fs, &file, lines_per_split, add)
    })?;
    Ok(chunks(
        env.vm,
        splits.iter().flat_map(|split| &split.chunks),
    ))
}

fn combined(
    env: &HadoopEnv,
    names: &Ref,
    lengths: &[i64],
    splittable: &[u8],
    limits: CombineLimits,
) -> Outcome<Ref> {
    let vm = env.vm;
    let names = names
        .elements()
        .map(|name| String::from_utf16_lossy(name.text().unwrap_or_default()));
    let files: Vec<_> = (names.zip(lengths).enumerate())
        .map(|(number, (name, &length))| numbered_file(number, &name, length))
        .collect();
    let cluster_job = super::cluster::job(env)?;
    let name_node = cluster_job
        .as_ref()
        .map_or(&OneMachine as &dyn NameNode, |job| &*job.hdfs);
    let is_splittable = |file: &FileStatus| Ok(splittable[number_of(&file.path)] != 0);
    let splits = collect(vm, |add| {
        split::combined(&files, is_splittable, name_node, limits, add)
    })?;
    let arrays = splits.iter().map(|split| {
        let hosts = split
            .hosts
            .iter()
            .flatten()
            .map(|&node| Value::Long(node.into()));
        let hosts = vm.array("long", hosts.collect::<Vec<_>>());
        let parts = split.chunks.iter().map(|it| chunk(vm, it)).chain([hosts]);
        vm.array("long[]", parts.map(Value::from).collect::<Vec<_>>())
            .into()
    });
    Ok(vm.array("long[][]", arrays))
}

/// Java keeps its own `Path` objects, so here a file's folder is only its position among them.
fn numbered_file(number: usize, name: &str, length: i64) -> FileStatus {
    FileStatus {
        path: format!("{number}/{name}"),
        length: length.max(0) as u64,
        is_folder: false,
    }
}

/// Only combined splits use the number. For other chunks it means nothing.
fn number_of(path: &str) -> usize {
    let folder = path.split('/').next();
    folder.and_then(|number| number.parse().ok()).unwrap_or(0)
}

/// Stops at the limit on splits, since a size of 1 would make a split of every byte.
fn collect(
    vm: &Vm,
    cut: impl FnOnce(&mut AddSplit) -> hadoop_io::Result<()>,
) -> Outcome<Vec<Split>> {
    runner::collect_splits(cut).map_err(|error| io_exception(vm, &error))
}

fn chunks<'a>(vm: &Vm, chunks: impl IntoIterator<Item = &'a Chunk>) -> Ref {
    vm.array("long[]", chunks.into_iter().map(|it| chunk(vm, it).into()))
}

fn chunk(vm: &Vm, chunk: &Chunk) -> Ref {
    let file = number_of(&chunk.file) as u64;
    longs(vm, [chunk.start, chunk.length, file])
}

fn longs<const N: usize>(vm: &Vm, numbers: [u64; N]) -> Ref {
    vm.array("long", numbers.map(|number| Value::Long(number as i64)))
}
