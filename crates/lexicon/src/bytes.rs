//! Immutable bytes that are read in place, whether they lie in the binary, on the heap or in a
//! mapped file.

use std::fmt;
use std::ops::{Deref, RangeBounds};

use bytemuck::Pod;

/// Shared, immutable bytes. Clones and slices are free, and a new value starts on an 8-byte
/// boundary, so that tables of integers can be used without a copy.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Bytes(bytes::Bytes);

impl Bytes {
    /// Bytes in the binary; see [`include_aligned!`](crate::include_aligned).
    pub fn from_static(bytes: &'static [u8]) -> Self {
        Self::aligned(bytes::Bytes::from_static(bytes))
    }

    /// The bytes of `owner`, such as a mapped file, which lives as long as any clone does.
    pub fn from_owner(owner: impl AsRef<[u8]> + Send + 'static) -> Self {
        Self::aligned(bytes::Bytes::from_owner(owner))
    }

    /// The bytes of a table, in this machine's byte order.
    pub fn from_vec<T: Pod + Send>(table: Vec<T>) -> Self {
        Self::from_owner(PodVec(table))
    }

    /// Allocators and memory maps align to 8 bytes or more in practice, so the copy is rare.
    fn aligned(bytes: bytes::Bytes) -> Self {
        if bytes.is_empty() || bytes.as_ptr().cast::<u64>().is_aligned() {
            return Self(bytes);
        }
        let copy: Vec<u64> = bytemuck::pod_collect_to_vec(&bytes);
        Self(bytes::Bytes::from_owner(PodVec(copy)).slice(..bytes.len()))
    }

    /// A part of these bytes. It panics if the range is out of bounds, as indexing does.
    #[must_use]
    pub fn slice(&self, range: impl RangeBounds<usize>) -> Self {
        Self(self.0.slice(range))
    }

    /// Cuts off the first `length` bytes and returns them, if there are so many.
    pub fn take(&mut self, length: usize) -> Option<Self> {
        (length <= self.len()).then(|| Self(self.0.split_to(length)))
    }

    /// The bytes as a table of `T`, unless their length or alignment does not suit it.
    #[inline]
    pub fn cast<T: Pod>(&self) -> Option<&[T]> {
        if self.is_empty() { Some(&[]) } else { bytemuck::try_cast_slice(self).ok() }
    }
}

struct PodVec<T>(Vec<T>);

impl<T: Pod> AsRef<[u8]> for PodVec<T> {
    fn as_ref(&self) -> &[u8] {
        bytemuck::cast_slice(&self.0)
    }
}

impl From<Vec<u8>> for Bytes {
    fn from(bytes: Vec<u8>) -> Self {
        Self::from_vec(bytes)
    }
}

impl Deref for Bytes {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl AsRef<[u8]> for Bytes {
    #[inline]
    fn as_ref(&self) -> &[u8] {
        self
    }
}

impl fmt::Debug for Bytes {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Bytes({} bytes)", self.len())
    }
}

/// The wrapper with which [`include_aligned!`](crate::include_aligned) aligns a file.
#[repr(C, align(64))]
pub struct Aligned<T: ?Sized>(pub T);

/// `include_bytes!` on a 64-byte boundary, as a `&'static [u8]`.
#[macro_export]
macro_rules! include_aligned {
    ($path:expr) => {{
        static FILE: &$crate::Aligned<[u8]> = &$crate::Aligned(*include_bytes!($path));
        &FILE.0
    }};
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn misaligned_bytes_are_moved() {
        static SOURCE: Aligned<[u8; 9]> = Aligned([9, 1, 1, 1, 1, 2, 2, 2, 2]);
        let bytes = Bytes::from_static(&SOURCE.0[1..]);
        assert_eq!(bytes.cast::<u32>(), Some(&[0x0101_0101, 0x0202_0202][..]));
    }

    #[test]
    fn take_stops_at_the_end() {
        let mut bytes = Bytes::from(vec![1, 2, 3]);
        assert_eq!(bytes.take(2).as_deref(), Some(&[1, 2][..]));
        assert_eq!(bytes.take(2), None);
    }
}
