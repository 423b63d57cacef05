//! Union-find, by which `parts` groups the auxiliaries that occur in a clause together.

/// Sets of variables that can be joined. The smallest variable of a set is its leader.
pub struct DisjointSets {
    /// For each variable, one that is closer to the leader of its set. A leader is its own parent.
    parents: Vec<u32>,
}

impl DisjointSets {
    /// A set of its own for each variable from 1 to `variables`.
    pub fn new(variables: usize) -> Self {
        DisjointSets {
            parents: (0..=variables as u32).collect(),
        }
    }

    /// The leader of the set that has the variable of `lit`.
    pub fn leader(&mut self, lit: i32) -> u32 {
        let mut member = lit.unsigned_abs();
        while self.parent(member) != member {
            // Pointing to the grandparent halves the path for the next call.
            let grandparent = self.parent(self.parent(member));
            self.parents[member as usize] = grandparent;
            member = grandparent;
        }
        member
    }

    /// Joins the sets that have the variables of the literals `a` and `b`.
    pub fn join(&mut self, a: i32, b: i32) {
        let a = self.leader(a);
        let b = self.leader(b);
        self.parents[a.max(b) as usize] = a.min(b);
    }

    fn parent(&self, member: u32) -> u32 {
        self.parents[member as usize]
    }
}
