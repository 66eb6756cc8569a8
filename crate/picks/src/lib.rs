//! Ready-made parts of a job, and the job file that names them.
