//! Journals of a count in shards, for the tests of `count --journal` and of `merge`.

use super::binary::Sandbox;

/// A sandbox in which the count for n=12 was split into `parts` shards, and `shards` were run.
///
/// The journal of shard 3, for example, is the file `3.journal`.
pub fn sandbox_with_shards(shards: &[u32], parts: u32) -> Sandbox {
    let sandbox = Sandbox::new();
    for shard in shards {
        let arguments = format!("count 12 --shard {shard}/{parts} --journal {shard}.journal");
        let out = sandbox.run(&arguments).ok();
        assert!(
            out.trim().parse::<u128>().is_err(),
            "a subtotal looks like a total: {out}"
        );
    }
    sandbox
}
