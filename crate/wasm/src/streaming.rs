//! A streaming job. JavaScript runs its commands.

use std::rc::Rc;

use hadoop_io::fs::path;
use inspect::{Failure, Inspector};
use js_sys::Uint8Array;
use serde::Serialize;
use streaming::{Command, Exit, Options, Pipes, Role, ShippedFile};
use wasm_bindgen::prelude::*;

use crate::Inspection;
use crate::inspection::concatenate;
use crate::parallel::Input;
use crate::progress::{OnProgress, listener};
use crate::values::{from_js, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** What its methods throw goes through the engine, which is then of no more use. */
export interface Shell {
  /** The absolute path of the working folder. */
  folder: string;
  /** Whether a command can change nothing outside its own run, so that advice may run any again. */
  isSandbox: boolean;
  /** Shows a line of standard error. */
  print(bytes: Uint8Array): void;
  /**
   * Runs a command to its end. `read` gives the next whole lines of its input, and nothing at the end. `write`
   * gives false if the command should be stopped, and may call `run` again. Neither may be kept afterward.
   */
  run(command: Command, read: () => Uint8Array, write: (isError: boolean, bytes: Uint8Array) => boolean): Exit;
}

export interface StreamingOutline {
  inputs: string[];
  output: string;
  /** As the options give them. One may be the name of a class. */
  commands: { role: Role; text: string }[];
  files: ShippedFile[];
  /** The values of `-cmdenv`. */
  variables: string[];
}"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Shell")]
    pub type Shell;

    #[wasm_bindgen(method, getter)]
    fn folder(this: &Shell) -> String;

    #[wasm_bindgen(method, getter = isSandbox)]
    fn is_sandbox(this: &Shell) -> bool;

    #[wasm_bindgen(method)]
    fn print(this: &Shell, bytes: Uint8Array);

    #[wasm_bindgen(method)]
    fn run(
        this: &Shell,
        command: JsValue,
        read: &dyn Fn() -> Uint8Array,
        write: &dyn Fn(bool, Uint8Array) -> bool,
    ) -> JsValue;
}

impl streaming::Shell for Shell {
    fn run(&self, command: &Command, pipes: &dyn Pipes) -> Exit {
        let read = || Uint8Array::from(&pipes.read()[..]);
        let write = |is_error, bytes: Uint8Array| {
            hadoop_io::fs::keep_headroom();
            pipes.write(is_error, &bytes.to_vec())
        };
        let exit = Shell::run(self, to_js(command), &read, &write);
        from_js(&exit).unwrap_or_else(|error| wasm_bindgen::throw_val(error))
    }

    fn print(&self, line: &[u8]) {
        Shell::print(self, line.into());
    }

    fn folder(&self) -> String {
        Shell::folder(self)
    }

    fn is_sandbox(&self) -> bool {
        Shell::is_sandbox(self)
    }
}

/// The options of `mapred streaming`, parsed.
#[wasm_bindgen]
pub struct StreamingJob(Options);

#[derive(Serialize)]
struct Outline<'a> {
    inputs: &'a [String],
    output: &'a str,
    commands: Vec<NamedCommand<'a>>,
    files: &'a [ShippedFile],
    variables: &'a [String],
}

#[derive(Serialize)]
struct NamedCommand<'a> {
    role: Role,
    text: &'a str,
}

#[wasm_bindgen]
impl StreamingJob {
    #[wasm_bindgen(constructor)]
    pub fn new(words: Vec<String>) -> Result<Self, JsValue> {
        let options = Options::parse(&words);
        options
            .map(Self)
            .map_err(|error| to_js(&Failure::of_streaming_error(error)))
    }

    #[wasm_bindgen(unchecked_return_type = "StreamingOutline")]
    pub fn outline(&self) -> JsValue {
        let options = &self.0;
        let commands = [
            (Role::Mapper, &options.mapper),
            (Role::Combiner, &options.combiner),
            (Role::Reducer, &options.reducer),
        ];
        let commands = commands.into_iter().filter_map(|(role, text)| {
            let text = text.as_deref()?;
            Some(NamedCommand { role, text })
        });
        to_js(&Outline {
            inputs: &options.inputs,
            output: &options.output,
            commands: commands.collect(),
            files: &options.files,
            variables: &options.variables,
        })
    }

    /// The inspection keeps the shell, since advice may run commands again.
    pub fn run(
        &self,
        input: &Input,
        shell: Shell,
        #[wasm_bindgen(unchecked_param_type = "Watch")] watch: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Cluster | null")] cluster: JsValue,
        progress: Option<OnProgress>,
    ) -> Result<Inspection, JsValue> {
        let (options, fs, watch) = (self.0.clone(), input.0.clone(), from_js(&watch)?);
        Inspector::run_streaming(
            options,
            from_js(&cluster)?,
            fs,
            Rc::new(shell),
            &watch,
            &listener(progress),
        )
        .map(Inspection)
        .map_err(|failure| to_js(&failure))
    }
}

/// Puts a streaming job's output among the input, for the next step of a chain.
#[wasm_bindgen(js_name = addOutput)]
pub fn add_output(input: &Input, inspection: &Inspection) {
    let Some(job) = inspection.0.streaming() else {
        return;
    };
    for (name, file) in &inspection.0.run.outputs {
        let path = path::join(&job.options.output, name);
        input.0.create(&path, file.clone());
    }
}

#[wasm_bindgen(js_name = readInput)]
pub fn read_input(input: &Input, path: &str) -> Option<Uint8Array> {
    Some(concatenate(&[input.0.open(path).ok()?]))
}

/// Describes the failure of a script that ran outside any task.
#[wasm_bindgen(js_name = commandFailure, unchecked_return_type = "Failure")]
pub fn command_failure(input: &Input, words: Vec<String>, status: i32, stderr: &str) -> JsValue {
    let problem = streaming::describe_exit(&*input.0, words, status, stderr.as_bytes());
    to_js(&Failure {
        exception: None,
        ..Failure::of_streaming_error(problem.into())
    })
}
