//! Sixteen small integers at once. It is plain code, which the compiler turns into the vector
//! instructions of whichever processor the calling function is built for.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul};

pub(super) const WIDTH: usize = 16;

/// Comparisons give masks: -1 where they hold, and 0 elsewhere.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Vector(pub(super) [i16; WIDTH]);

impl Vector {
    pub(super) const ZERO: Vector = Vector::splat(0);
    /// Each place's own bit.
    const PLACES: Vector = {
        let (mut places, mut n) = (Vector::ZERO, 0);
        while n < WIDTH {
            places.0[n] = (1u16 << n) as i16;
            n += 1;
        }
        places
    };

    #[inline(always)]
    pub(super) const fn splat(value: i16) -> Vector {
        Vector([value; WIDTH])
    }

    /// The mask that has one place for each of these bits.
    #[inline(always)]
    pub(super) fn of_bits(bits: u16) -> Vector {
        (Vector::splat(bits as i16) & Vector::PLACES).nonzero()
    }

    #[inline(always)]
    fn zip(mut self, other: Vector, join: impl Fn(i16, i16) -> i16) -> Vector {
        for n in 0..WIDTH {
            self.0[n] = join(self.0[n], other.0[n]);
        }
        self
    }

    #[inline(always)]
    pub(super) fn max(self, other: Vector) -> Vector {
        self.zip(other, i16::max)
    }

    #[inline(always)]
    pub(super) fn min(self, other: Vector) -> Vector {
        self.zip(other, i16::min)
    }

    #[inline(always)]
    pub(super) fn above(self, other: Vector) -> Vector {
        self.zip(other, |a, b| -i16::from(a > b))
    }

    #[inline(always)]
    pub(super) fn nonzero(self) -> Vector {
        self.zip(Vector::ZERO, |a, b| -i16::from(a != b))
    }

    /// `yes` where this mask is set, and `no` elsewhere.
    #[inline(always)]
    pub(super) fn select(self, yes: Vector, no: Vector) -> Vector {
        self & yes | self.zip(no, |mask, no| !mask & no)
    }

    #[inline(always)]
    pub(super) fn greatest(self) -> i16 {
        self.0.into_iter().fold(i16::MIN, i16::max)
    }

    /// One bit for each place of up to four vectors that is below `least`.
    #[inline(always)]
    pub(super) fn places_below<const N: usize>(vectors: &[Vector; N], least: i16) -> u64 {
        let mut places = 0;
        for (n, &vector) in vectors.iter().enumerate() {
            places |= u64::from(Vector::splat(least).above(vector).bits()) << (WIDTH * n);
        }
        places
    }

    /// A mask as one bit for each place.
    #[inline(always)]
    fn bits(self) -> u16 {
        #[cfg(target_arch = "x86_64")]
        {
            use std::arch::x86_64::{__m128i, _mm_packs_epi16};
            let [low, high]: [__m128i; 2] = bytemuck::cast(self.0);
            // SAFETY: it is an SSE2 instruction, which every x86-64 processor has.
            signs(bytemuck::cast(unsafe { _mm_packs_epi16(low, high) }))
        }
        #[cfg(not(target_arch = "x86_64"))]
        signs(self.0.map(|mask| mask as i8))
    }
}

/// One bit for each of up to four times sixteen bytes that is below `least`.
#[inline(always)]
pub(super) fn bytes_below<const N: usize>(bytes: &[[i8; WIDTH]; N], least: i8) -> u64 {
    let mut places = 0;
    for (n, bytes) in bytes.iter().enumerate() {
        let mut masks = [0; WIDTH];
        for place in 0..WIDTH {
            masks[place] = -i8::from(bytes[place] < least);
        }
        places |= u64::from(signs(masks)) << (WIDTH * n);
    }
    places
}

/// One bit for each negative byte. The compiler does not find these instructions by itself.
#[inline(always)]
fn signs(bytes: [i8; WIDTH]) -> u16 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it is an SSE2 instruction, which every x86-64 processor has.
    return unsafe { std::arch::x86_64::_mm_movemask_epi8(bytemuck::cast(bytes)) as u16 };
    #[cfg(target_feature = "simd128")]
    {
        let [low, high] = bytemuck::cast(bytes);
        std::arch::wasm32::i8x16_bitmask(std::arch::wasm32::u64x2(low, high))
    }
    #[cfg(not(any(target_arch = "x86_64", target_feature = "simd128")))]
    portable_signs(bytes)
}

#[cfg(any(test, not(any(target_arch = "x86_64", target_feature = "simd128"))))]
#[inline(always)]
fn portable_signs(bytes: [i8; WIDTH]) -> u16 {
    // The product has each byte's top bit in its own highest byte.
    let gather =
        |half: u64| (half & 0x8080_8080_8080_8080).wrapping_mul(0x0002_0408_1020_4081) >> 56;
    let [low, high] = bytemuck::cast::<_, [[u8; 8]; 2]>(bytes).map(u64::from_le_bytes);
    (gather(low) | gather(high) << 8) as u16
}

macro_rules! operator {
    ($name:ident::$method:ident, $join:expr) => {
        impl $name for Vector {
            type Output = Vector;

            #[inline(always)]
            fn $method(self, other: Vector) -> Vector {
                self.zip(other, $join)
            }
        }
    };
}

// Sums saturate, so that a bound that is too large for the type stays large.
operator!(Add::add, i16::saturating_add);
operator!(Mul::mul, i16::wrapping_mul);
operator!(BitAnd::bitand, |a, b| a & b);
operator!(BitOr::bitor, |a, b| a | b);
operator!(BitXor::bitxor, |a, b| a ^ b);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_ways_to_take_bits_agree() {
        for bits in 0..=u16::MAX {
            let mask = Vector::of_bits(bits);
            let bytes = mask.0.map(|mask| mask as i8);
            assert_eq!([mask.bits(), signs(bytes), portable_signs(bytes)], [bits; 3]);
        }
    }
}
