//! The files that a program can reach. Those that it was given are only read. What it writes is
//! kept in memory, and hides a given file of the same name.

mod output;
mod paths;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use hadoop_io::fs;
use hadoop_io::fs::{File, FileStatus, FileSystem, path};

pub use self::output::{Node, Output};
pub use self::paths::{Disk, Modes};
use self::paths::{ancestors, is_within};

/// What a program did to the files that it was given. Removals come first.
#[derive(Default)]
pub struct Changes {
    /// Files, and folders with all that is in them.
    pub removed: Vec<String>,
    pub folders: Vec<String>,
    pub files: Vec<(String, File)>,
    /// What it appended to files under an argument. Other programs may append to them too.
    pub appended: Vec<(String, File)>,
    /// The paths in `files` and `appended` that no job wrote.
    pub loose: Vec<String>,
}

pub enum Refusal {
    /// The program may not delete this path on the user's disk.
    Protected(String),
    /// The program may not append to this path on the user's disk.
    NotAnArgument(String),
    ReadOnly(String),
    Unreadable(hadoop_io::Error),
}

impl From<hadoop_io::Error> for Refusal {
    fn from(error: hadoop_io::Error) -> Self {
        Self::Unreadable(error)
    }
}

enum Entry {
    Folder,
    File(Rc<Node>),
}

/// Methods take paths that [`Self::resolve`] has given.
pub struct Workspace {
    given: Rc<dyn FileSystem>,
    disk: Option<Disk>,
    written: RefCell<BTreeMap<String, Entry>>,
    /// What was given and is now hidden, with all that is below it.
    removed: RefCell<BTreeSet<String>>,
    /// The files on a disk that it has only appended to, each with its length before that.
    appended: RefCell<BTreeMap<String, u64>>,
    /// The distributed cache's names in the working folder.
    pub links: RefCell<BTreeMap<String, String>>,
    pub removed_at_exit: RefCell<Vec<String>>,
    missing: RefCell<Vec<String>>,
    found: RefCell<BTreeSet<String>>,
}

impl Workspace {
    pub fn new(given: Rc<dyn FileSystem>, disk: Option<Disk>) -> Self {
        Self {
            given,
            disk,
            written: RefCell::default(),
            removed: RefCell::default(),
            appended: RefCell::default(),
            links: RefCell::default(),
            removed_at_exit: RefCell::default(),
            missing: RefCell::default(),
            found: RefCell::default(),
        }
    }

    pub fn working_folder(&self) -> &str {
        self.disk.as_ref().map_or("/", |disk| &disk.working_folder)
    }

    /// Where a path leads, however the program wrote it.
    pub fn resolve(&self, path: &str) -> String {
        let path = paths::resolve(path, self.disk.as_ref());
        let (first, rest) = path.split_at(path.find('/').unwrap_or(path.len()));
        self.links
            .borrow()
            .get(first)
            .map_or_else(|| path.clone(), |target| format!("{target}{rest}"))
    }

    pub fn status(&self, path: &str) -> hadoop_io::Result<Option<FileStatus>> {
        let status = |length, is_folder| {
            Ok(Some(FileStatus {
                path: path.into(),
                length,
                is_folder,
            }))
        };
        match self.written.borrow().get(path) {
            Some(Entry::Folder) => status(0, true),
            Some(Entry::File(node)) => status(node.length(), false),
            None => self.given_status(path),
        }
    }

    fn given_status(&self, path: &str) -> hadoop_io::Result<Option<FileStatus>> {
        let removed = self.removed.borrow();
        let is_hidden = ancestors(path)
            .chain([path])
            .any(|path| removed.contains(path));
        if is_hidden {
            Ok(None)
        } else {
            self.given.status(path)
        }
    }

    /// The names in a folder, in order.
    pub fn list(&self, folder: &str) -> hadoop_io::Result<Vec<String>> {
        let mut names = Vec::new();
        if self
            .given_status(folder)?
            .is_some_and(|status| status.is_folder)
        {
            let kept = self
                .given
                .list(folder)?
                .into_iter()
                .filter(|entry| !self.removed.borrow().contains(&entry.path));
            names.extend(kept.map(|entry| path::name(&entry.path).to_owned()));
        }
        let prefix = path::join(folder, "");
        let written = self.written.borrow();
        let below = written
            .range(prefix.clone()..)
            .map_while(|(path, _)| path.strip_prefix(&prefix));
        names.extend(below.filter(|name| !name.contains('/')).map(String::from));
        names.sort_by(|a, b| jdk::string::compare(a, b));
        names.dedup();
        Ok(names)
    }

    /// `None` unless there is a file.
    pub fn read(&self, path: &str) -> hadoop_io::Result<Option<File>> {
        if let Some(Entry::File(node)) = self.written.borrow().get(path) {
            return Ok(Some(node.content()));
        }
        self.status(path)?
            .filter(|status| !status.is_folder)
            .map(|_| self.given.open(path))
            .transpose()
    }

    /// Makes a folder and the folders above it. False if a file is in the way.
    pub fn make_folders(&self, folder: &str) -> hadoop_io::Result<bool> {
        for path in ancestors(folder).chain([folder]) {
            match self.status(path)? {
                Some(FileStatus {
                    is_folder: false, ..
                }) => return Ok(false),
                Some(_) => {}
                None => {
                    self.written.borrow_mut().insert(path.into(), Entry::Folder);
                }
            }
        }
        Ok(true)
    }

    /// `None` if a folder has the name, or a file is in the way.
    pub fn create(
        &self,
        path: &str,
        appends: bool,
        in_job: bool,
    ) -> Result<Option<Rc<Node>>, Refusal> {
        if !self.make_room(path)? {
            return Ok(None);
        }
        if let Some(disk) = self
            .disk
            .as_ref()
            .filter(|_| !self.written.borrow().contains_key(path))
        {
            self.check_may_write(disk, path, appends)?;
        }
        if let Some(Entry::File(node)) = self.written.borrow().get(path)
            && appends
            && node.is_open()
        {
            return Ok(Some(node.clone()));
        }
        let kept = if appends { self.read(path)? } else { None };
        if !appends {
            self.remove(path)?;
        }
        let node = Rc::new(Node::open(&kept.unwrap_or_default(), in_job));
        self.put(path, node.clone());
        Ok(Some(node))
    }

    /// Decides whether the program may start to write a file on the user's disk.
    fn check_may_write(&self, disk: &Disk, path: &str, appends: bool) -> Result<(), Refusal> {
        let exists = self.given_status(path)?.is_some();
        if exists
            && disk
                .modes
                .as_ref()
                .is_some_and(|modes| modes.is_read_only(path))
        {
            return Err(Refusal::ReadOnly(path.into()));
        }
        if appends && disk.is_under_argument(path) {
            let length = self.read(path)?.map_or(0, |file| file.len());
            self.appended.borrow_mut().insert(path.into(), length);
        } else if appends && exists {
            return Err(Refusal::NotAnArgument(path.into()));
        }
        Ok(())
    }

    fn make_room(&self, file: &str) -> hadoop_io::Result<bool> {
        let is_folder = self.status(file)?.is_some_and(|status| status.is_folder);
        Ok(!is_folder && self.make_folders(ancestors(file).last().unwrap_or_default())?)
    }

    fn put(&self, path: &str, node: Rc<Node>) {
        if let Some(Entry::File(old)) = self
            .written
            .borrow_mut()
            .insert(path.into(), Entry::File(node))
        {
            old.mark_removed();
        }
    }

    /// A file, or a folder with all that is in it. False if there was nothing.
    pub fn remove(&self, path: &str) -> Result<bool, Refusal> {
        let existed = self.status(path)?.is_some();
        for (_, entry) in self.detach(path)? {
            if let Entry::File(node) = entry {
                node.mark_removed();
            }
        }
        Ok(existed)
    }

    /// Hides what was given at a path, and takes out what was written there.
    fn detach(&self, path: &str) -> Result<Vec<(String, Entry)>, Refusal> {
        if let Some(status) = self.given_status(path)? {
            let folder = if status.is_folder {
                path
            } else {
                ancestors(path).last().unwrap_or_default()
            };
            if self.disk.is_some() && (folder.is_empty() || !self.holds_only_job_output(folder)?) {
                return Err(Refusal::Protected(
                    if path.is_empty() { "." } else { path }.into(),
                ));
            }
            // The working folder itself stays.
            let hidden = if path.is_empty() {
                self.list(path)?
            } else {
                vec![path.into()]
            };
            self.removed.borrow_mut().extend(hidden);
        }
        self.appended
            .borrow_mut()
            .retain(|other, _| !is_within(other, path));
        Ok(self
            .written
            .borrow_mut()
            .extract_if(.., |other, _| is_within(other, path))
            .collect())
    }

    fn holds_only_job_output(&self, folder: &str) -> hadoop_io::Result<bool> {
        for entry in self.given.list(folder)? {
            let is_output = if entry.is_folder {
                self.holds_only_job_output(&entry.path)?
            } else {
                paths::is_job_output(path::name(&entry.path)) || paths::is_in_map_file(&entry.path)
            };
            if !is_output {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// A file replaces a file, and a folder is merged into a folder. False if that cannot be done.
    pub fn rename(&self, from: &str, to: &str) -> Result<bool, Refusal> {
        let Some(status) = self.status(from)?.filter(|_| !is_within(to, from)) else {
            return Ok(from == to);
        };
        if status.is_folder {
            let mut moved = self.make_folders(to)?;
            for name in self.list(from)? {
                moved = moved && self.rename(&path::join(from, &name), &path::join(to, &name))?;
            }
            return Ok(moved && self.remove(from)?);
        }
        if !self.make_room(to)? {
            return Ok(false);
        }
        let content = self.read(from)?.unwrap_or_default();
        self.remove(to)?;
        let node = match self.detach(from)?.pop() {
            Some((_, Entry::File(node))) => node,
            _ => Rc::new(Node::closed(content)),
        };
        self.put(to, node);
        Ok(true)
    }

    /// The workspace with paths as the program would write them. It can only be searched.
    pub fn as_written(&self) -> impl FileSystem {
        Below {
            workspace: self,
            folder: "",
        }
    }

    /// The matches as the program would write them, or `None` for a plain path that is not there.
    pub fn glob(&self, pattern: &str) -> hadoop_io::Result<Option<Vec<FileStatus>>> {
        let matches = self.find_matches(pattern)?;
        for found in matches.iter().flatten() {
            self.note_found(&self.resolve(&found.path));
        }
        Ok(matches)
    }

    fn find_matches(&self, pattern: &str) -> hadoop_io::Result<Option<Vec<FileStatus>>> {
        // The name of the working folder is never a glob, whatever characters it has.
        let plain_length = if is_within(pattern, self.working_folder()) {
            self.working_folder().len()
        } else {
            0
        };
        let Some(wildcard) = pattern[plain_length..].find(['*', '?', '[', '{', '\\']) else {
            let status = self.as_written().status(pattern)?;
            return Ok(status.map(|status| vec![status]));
        };
        let last_slash = pattern[..plain_length + wildcard].rfind('/');
        let (folder, rest) = pattern.split_at(last_slash.map_or(0, |slash| slash + 1));
        let root = Below {
            workspace: self,
            folder,
        };
        let mut matches = fs::glob(&root, rest)?;
        for found in matches.iter_mut().flatten() {
            found.path = path::join(folder, &found.path);
        }
        Ok(matches)
    }

    pub fn note_missing(&self, path: &str) {
        let mut missing = self.missing.borrow_mut();
        if !missing.iter().any(|other| other == path) {
            missing.push(path.into());
        }
    }

    pub fn note_found(&self, path: &str) {
        self.found.borrow_mut().insert(path.into());
    }

    pub fn take_found(&self) -> Vec<String> {
        self.found.take().into_iter().collect()
    }

    pub fn take_missing(&self) -> Vec<String> {
        self.missing.take()
    }

    pub fn finish(&self) -> Changes {
        // As on the JVM, a failure to delete at exit is ignored.
        for path in self.removed_at_exit.take() {
            self.remove(&path).ok();
        }
        let mut changes = Changes {
            removed: self.removed.take().into_iter().collect(),
            ..Changes::default()
        };
        for (path, entry) in self.written.take() {
            match entry {
                Entry::Folder => changes.folders.push(path),
                Entry::File(node) => {
                    if !node.in_job {
                        changes.loose.push(path.clone());
                    }
                    match self.appended.borrow().get(&path) {
                        Some(&length) => changes.appended.push((path, node.content_from(length))),
                        None => changes.files.push((path, node.content())),
                    }
                }
            }
        }
        changes
    }
}

/// A folder as the root of a search. Each path is resolved again, so that no pattern can lead out
/// of the workspace.
struct Below<'a> {
    workspace: &'a Workspace,
    folder: &'a str,
}

impl Below<'_> {
    fn resolve(&self, path: &str) -> String {
        self.workspace.resolve(&path::join(self.folder, path))
    }
}

impl FileSystem for Below<'_> {
    fn status(&self, path: &str) -> hadoop_io::Result<Option<FileStatus>> {
        Ok(self
            .workspace
            .status(&self.resolve(path))?
            .map(|status| FileStatus {
                path: path.into(),
                ..status
            }))
    }

    fn list(&self, folder: &str) -> hadoop_io::Result<Vec<FileStatus>> {
        let names = self.workspace.list(&self.resolve(folder))?;
        names
            .iter()
            .filter_map(|name| self.status(&path::join(folder, name)).transpose())
            .collect()
    }

    fn open(&self, _: &str) -> hadoop_io::Result<File> {
        unreachable!("a search opens nothing")
    }

    fn create(&self, _: &str, _: File) {
        unreachable!("a search writes nothing")
    }
}
