//! From a path as a program wrote it to a path in the workspace.

use std::rc::Rc;

use serde::Deserialize;

/// Where on a real disk a program runs. Its paths are absolute, normal and separated by `/`.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(rename = "DiskPaths")
)]
#[serde(rename = "DiskPaths", rename_all = "camelCase")]
pub struct Disk {
    pub working_folder: String,
    /// The paths that were given as arguments.
    pub real: Vec<String>,
    #[serde(skip)]
    pub modes: Option<Rc<dyn Modes>>,
}

/// What the system allows this user to do.
pub trait Modes {
    fn is_read_only(&self, path: &str) -> bool;
}

impl Disk {
    /// For a path that [`resolve`] has given.
    pub(super) fn is_under_argument(&self, path: &str) -> bool {
        let absolute = normalize(&if path.starts_with('/') {
            path.into()
        } else {
            format!("{}/{path}", self.working_folder)
        });
        self.real.iter().any(|real| is_within(&absolute, real))
    }
}

/// The result is relative and has no `..`. Only a path under an argument that lies outside the
/// working folder stays absolute.
pub fn resolve(path: &str, disk: Option<&Disk>) -> String {
    let working_folder = disk.map_or("/", |disk| &disk.working_folder);
    let path = path.replace('\\', "/");
    let is_absolute = path.starts_with('/') || has_drive(&path);
    let absolute = normalize(&if is_absolute {
        path
    } else {
        format!("{working_folder}/{path}")
    });

    let is_real = |disk: &Disk| disk.real.iter().any(|real| is_within(&absolute, real));
    let inside = if is_within(&absolute, working_folder) {
        &absolute[working_folder.len()..]
    } else if disk.is_some_and(is_real) {
        return absolute;
    } else {
        &absolute
    };
    // On Windows a drive would lead out again.
    let mut inside = inside.trim_start_matches('/');
    while has_drive(inside) {
        inside = inside[2..].trim_start_matches('/');
    }
    normalize(inside)[1..].into()
}

/// Makes the path absolute. A `..` cannot leave the root.
fn normalize(path: &str) -> String {
    let mut names = Vec::new();
    for name in path.split('/') {
        match name {
            "" | "." => {}
            ".." => {
                names.pop();
            }
            _ => names.push(name),
        }
    }
    format!("/{}", names.join("/"))
}

fn has_drive(path: &str) -> bool {
    matches!(path.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic())
}

/// The working folder, which is the empty path, holds every relative one.
pub fn is_within(path: &str, folder: &str) -> bool {
    match path.strip_prefix(folder) {
        Some(_) if folder.is_empty() => !path.starts_with('/'),
        Some(rest) => rest.is_empty() || rest.starts_with('/') || folder.ends_with('/'),
        None => false,
    }
}

/// From the top down, without the root or the path itself.
pub fn ancestors(path: &str) -> impl Iterator<Item = &str> {
    path.match_indices('/')
        .filter(|&(at, _)| at > 0)
        .map(|(at, _)| &path[..at])
}

/// Whether Hadoop's own output formats give a file this name.
pub fn is_job_output(name: &str) -> bool {
    let name = name
        .strip_prefix('.')
        .and_then(|name| name.strip_suffix(".crc"))
        .unwrap_or(name);
    let stem = [".gz", ".deflate", ".snappy", ".bz2"]
        .iter()
        .find_map(|end| name.strip_suffix(end))
        .unwrap_or(name);
    let base = stem.trim_end_matches(|digit: char| digit.is_ascii_digit());
    name == "_SUCCESS"
        || (stem.len() - base.len() >= 5
            && (base == "part-" || base.ends_with("-r-") || base.ends_with("-m-")))
}

/// Whether it is a file of a MapFile that a job has written, such as `part-r-00000/index`.
pub fn is_in_map_file(path: &str) -> bool {
    let mut names = path.rsplit('/');
    let is_part = |name| ["data", "index", ".data.crc", ".index.crc"].contains(&name);
    names.next().is_some_and(is_part) && names.next().is_some_and(is_job_output)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_write_a_path_stays_in_the_workspace() {
        for path in [
            "a/b",
            "/a/b",
            r"E:\a\b",
            "/E:/a/b",
            "./x/../a//b/",
            "../../a/b",
            "/x/../C:/D:/a/b",
            "C:../a/b",
        ] {
            assert_eq!(resolve(path, None), "a/b", "{path}");
        }
    }

    #[test]
    fn on_a_disk_only_arguments_are_real() {
        let disk = Disk {
            working_folder: "/home/me".into(),
            real: vec!["/data/in".into()],
            modes: None,
        };
        for (path, expected) in [
            ("a", "a"),
            ("/home/me", ""),
            ("/home/me/a", "a"),
            ("/home/meat", "home/meat"),
            ("/data/in/a", "/data/in/a"),
            ("../../data/in", "/data/in"),
            ("/data/in/../secret", "data/secret"),
            ("/data/input", "data/input"),
            ("../you", "home/you"),
        ] {
            assert_eq!(resolve(path, Some(&disk)), expected, "{path}");
        }
    }

    #[test]
    fn knows_job_output_by_its_name() {
        for name in [
            "_SUCCESS",
            "._SUCCESS.crc",
            "part-00000",
            "part-r-00001.gz",
            ".part-m-00000.crc",
            "odd-r-00000",
        ] {
            assert!(is_job_output(name), "{name}");
        }
        for name in [
            "notes.txt",
            "part-1",
            "part-r-00000.txt",
            "photo-00001",
            ".notes.crc",
        ] {
            assert!(!is_job_output(name), "{name}");
        }
    }
}
