//! The few vector operations that the counting search needs of a CPU.
//!
//! A vector holds several 32-bit words side by side, and each of these places is called a lane. One
//! instruction does the same to every lane. `avx512`, `avx2` and `portable` implement the
//! operations.
//!
//! Every function that uses them must be `#[inline(always)]`, and must not be a closure. Only code
//! that is inlined into a function with `#[target_feature]` is compiled for that function's
//! instructions. Elsewhere, each operation would become a call.

/// Operations on [`Lanes::WIDTH`] 32-bit words at once.
///
/// A value of an implementing type is proof that the CPU has the instructions.
pub trait Lanes: Copy {
    /// The number of lanes.
    const WIDTH: usize;

    /// A vector, with one word in each lane.
    type Words: Copy;

    /// A set of lanes, in the form that [`Lanes::compress`] needs.
    type Selection: Copy;

    /// A vector with `word` in every lane.
    fn splat(self, word: u32) -> Self::Words;

    /// A vector of the first `WIDTH` words of `source`.
    fn load(self, source: &[u32]) -> Self::Words;

    /// `a | b` in each lane.
    fn or(self, a: Self::Words, b: Self::Words) -> Self::Words;

    /// `a & !b` in each lane: the bits of `a` that are not in `b`.
    fn without(self, a: Self::Words, b: Self::Words) -> Self::Words;

    /// `a - 1` in each lane, wrapping around at 0.
    fn decrement(self, a: Self::Words) -> Self::Words;

    /// `a` in the lanes where `test` is 0, and 0 in the other lanes.
    fn keep_where_zero(self, a: Self::Words, test: Self::Words) -> Self::Words;

    /// 0 in the lanes where `a` or `b` is 0, and some word other than 0 in the other lanes.
    fn nonzero_if_both(self, a: Self::Words, b: Self::Words) -> Self::Words;

    /// `a << by` in each lane. All lanes of `by` must be equal, and below 32.
    fn shift_left(self, a: Self::Words, by: Self::Words) -> Self::Words;

    /// `a >> by` in each lane. All lanes of `by` must be equal, and below 32.
    fn shift_right(self, a: Self::Words, by: Self::Words) -> Self::Words;

    /// The lanes of `a` that are not 0, and how many they are.
    fn select_nonzero(self, a: Self::Words) -> (Self::Selection, usize);

    /// Writes the selected lanes of `a` to the front of `target`, with no gaps between them. The
    /// rest of the first `WIDTH` words of `target` may be overwritten with anything.
    ///
    /// For example, with the lanes 1 and 3 of `[5, 6, 7, 8]` selected, `target` starts with 6, 8.
    fn compress(self, a: Self::Words, selection: Self::Selection, target: &mut [u32]);
}
