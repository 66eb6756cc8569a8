//! A finished run as pages of rows, ready to draw.
