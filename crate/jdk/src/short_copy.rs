//! `System.arraycopy`, for the short pieces that records are made of.

/// In wasm, a copy of unknown length is a call to the browser. So a short one is two fixed copies,
/// which may overlap. The slices have the same length.
#[inline(always)]
pub fn copy<T: Copy>(to: &mut [T], from: &[T]) {
    #[inline(always)]
    fn copy_ends<T: Copy, const N: usize>(to: &mut [T], from: &[T]) {
        let last = from.len() - N;
        to[..N].copy_from_slice(&from[..N]);
        to[last..][..N].copy_from_slice(&from[last..][..N]);
    }
    let length = from.len();
    if size_of_val(from) > 32 {
        to.copy_from_slice(from);
    } else if length >= 16 {
        copy_ends::<T, 16>(to, from);
    } else if length >= 8 {
        copy_ends::<T, 8>(to, from);
    } else if length >= 4 {
        copy_ends::<T, 4>(to, from);
    } else if length >= 2 {
        copy_ends::<T, 2>(to, from);
    } else if length == 1 {
        to[0] = from[0];
    }
}
