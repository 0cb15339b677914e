"""What playing earns: experience, skill, challenges, achievements, and what coins buy."""
