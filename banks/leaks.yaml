# What the printed question on the left gives away. No planned sheet holds both of a pair.
# A claim counts as giving away whatever its true wording would.
leaks:
  # These print the patience rule.
  patience-stop: &rule [
    recall-patience-rule, explain/the-procedure, explain/why-patience, explain-patience/record-not-yesterday,
    explain-patience/just-before-the-rise, explain-patience/stop-and-best, explain-patience/record-at-infinity,
    explain-patience/callback-arguments, stopping-claims/what-improves, stopping-claims/counter-reset,
    stopping-claims/returned-weights, stopping-claims/where-it-stops, stopping-claims/first-epoch,
    invent-false-improvement, recall-stopping-terms
  ]
  patience-trace: *rule
  patience-accuracy: *rule
  patience-audit: *rule
  patience-compare: *rule
  patience-inverse: *rule
  patience-debug: *rule
  patience-missing: *rule
  patience-min-delta: *rule
  patience-code: *rule
  invent-two-patiences: *rule

  # These say that λ is the curvature.
  decay-fraction: &curvature [explain-shrinkage/curvature, recall-stopping-terms]
  descent-fraction: *curvature
  steps-and-strength: *curvature
  steps-to-fraction: *curvature
  directions: *curvature
  derive-shrinkage: *curvature
  exact-steps: *curvature
  invent-decay-strength: *curvature
  invent-stopping-time: *curvature
  shrinkage-claims: [explain-shrinkage/curvature, recall-stopping-terms, stopping-claims/starts-small]

  derivation-order: [
    derive-shrinkage, descent-fraction, decay-fraction, steps-and-strength, exact-steps, steps-to-fraction,
    directions, invent-stopping-time, invent-decay-strength, explain/derive-the-match, explain/the-procedure,
    explain/decay-or-stopping, explain-shrinkage/descent-share, explain-shrinkage/decay-share,
    explain-shrinkage/the-factor-two, explain-curves/four-lines, recall-patience-rule,
    shrinkage-claims/geometric-approach, shrinkage-claims/rate-and-steps, shrinkage-claims/stronger-is-sooner,
    explain-shrinkage/curvature, recall-stopping-terms
  ]
  invent-false-improvement: [
    recall-patience-rule, recall-stopping-terms, explain-patience/record-not-yesterday,
    stopping-claims/what-improves, stopping-claims/first-epoch, stopping-claims/where-it-stops
  ]
  first-rise: [
    explain-curves/best-epoch, explain-curves/slide-axes, recall-slide-phrases, explain-curves/four-lines,
    recall-patience-rule, explain/the-procedure, explain/why-patience, explain-patience/record-not-yesterday,
    explain-patience/just-before-the-rise, explain-patience/stop-and-best, explain-patience/record-at-infinity,
    explain-patience/callback-arguments, stopping-claims/what-improves, stopping-claims/counter-reset,
    stopping-claims/returned-weights, stopping-claims/where-it-stops, stopping-claims/first-epoch,
    invent-false-improvement, recall-stopping-terms
  ]
  retrain: [
    explain/getting-data-back, explain-estimates/size-of-the-split, recall-patience-rule, recall-stopping-terms,
    stopping-claims/where-it-stops
  ]
  choose-by-validation: [explain/choosing-a-network, explain-estimates/two-names, explain-curves/slide-axes]
  error-per-example: [explain-curves/comparing-sums, stopping-claims/own-size]
  minimum-flatters: [
    explain-curves/slide-axes, explain/why-minimum-flatters, explain-estimates/curve-and-minimum
  ]
  invent-overfitting: [explain/why-overfit, build-overfitting]
  data-roles: [explain-curves/which-cross-validation]
  method-names: [
    recall-slide-titles, explain-overfitting/slide-titles, explain-overfitting/three-families,
    explain-overfitting/three-doses, explain/three-remedies, explain-overfitting/dropout-idea,
    dropout-claims/co-adaptation, recall-stopping-terms
  ]
  near-linear: [
    explain-shrinkage/small-weights, explain/why-stopping-regularizes, shrinkage-claims/small-is-linear
  ]
  reach: [explain/why-stopping-regularizes]
  elastic-net: [
    explain-penalties/three-penalties, explain-penalties/the-objective, recall-penalty-terms,
    penalty-claims/elastic-knobs
  ]
  objective: [explain-penalties/the-objective]
  which-model: [explain-penalties/the-objective]
  elastic-shrink: [explain-penalties/three-penalties, explain-penalties/the-objective, recall-penalty-terms]
  library-conventions: [
    explain-penalties/three-penalties, explain-penalties/the-objective, recall-penalty-terms,
    penalty-claims/elastic-knobs
  ]
  penalty-claims: [explain-penalties/the-objective]
  feature-scale: [explain-penalties/the-objective]
  penalty-prior: [explain-penalties/the-objective]
  penalty-value: [explain-penalties/three-penalties]
  invent-rival-weights: [explain-penalties/three-penalties]
  duplicate-features: [explain/identical-features, build-even-split]
  custom-penalty: [explain-penalties/own-regularizer, explain/beyond-norms, penalty-claims/own-regularizer]
  constraints: [explain-penalties/constraints, explain/beyond-norms, penalty-claims/sign-constraint]
  soft-threshold: [explain-penalties/feature-selection, recall-penalty-terms, penalty-claims/exact-zeros]
  invent-sparse-lambda: [explain-penalties/feature-selection, recall-penalty-terms, penalty-claims/exact-zeros]
  dropout-forward: [
    explain-overfitting/dropout-idea, explain/why-dropout-works, dropout-claims/test-time,
    dropout-claims/fresh-mask
  ]
  dropout-counts: [explain-overfitting/dropout-idea, explain/why-dropout-works, dropout-claims/fresh-mask]
  dropout-moments: [dropout-forward, explain-overfitting/dropout-idea, dropout-claims/inverted-scale]
  build-overfitting: [
    explain/why-overfit, explain-curves/best-epoch, explain-overfitting/universal-approximation,
    stopping-claims/descent-goes-on, stopping-claims/early-phase
  ]
  build-stopping: [
    explain/why-stopping-regularizes, explain-shrinkage/small-weights, explain-shrinkage/bounded-reach,
    explain-shrinkage/large-start, explain-overfitting/effective-capacity, recall-stopping-terms,
    shrinkage-claims/small-is-linear, shrinkage-claims/start-matters
  ]
  build-optimism: [
    explain/why-minimum-flatters, explain-estimates/curve-and-minimum, explain-estimates/lower-yet-worse,
    explain-estimates/three-sets, explain-curves/slide-axes, stopping-claims/minimum-is-optimistic,
    stopping-claims/fixed-epoch, stopping-claims/test-set-role
  ]
  build-hyperparameter: [
    explain/why-lambda-is-hyper, explain-penalties/the-objective, explain-penalties/extreme-strengths,
    penalty-claims/lambda-not-learnt
  ]
  build-even-split: [
    explain/identical-features, explain-penalties/even-weights, duplicate-features, recall-penalty-terms,
    penalty-claims/l2-twins, penalty-claims/l1-twins
  ]
  mark-patience: [
    recall-patience-rule, invent-false-improvement, explain/the-procedure, explain/why-patience,
    explain-curves/four-lines, explain-patience/record-not-yesterday, explain-patience/just-before-the-rise,
    explain-patience/stop-and-best, explain-patience/why-reset, explain-patience/callback-arguments,
    recall-stopping-terms, stopping-claims/what-improves, stopping-claims/returned-weights,
    stopping-claims/where-it-stops, stopping-claims/validation-gradient
  ]
  mark-shrinkage: [
    directions, steps-and-strength, explain/flat-directions, explain/decay-or-stopping,
    explain-shrinkage/reading-the-match, explain-shrinkage/large-start, explain-shrinkage/ridge-link,
    build-stopping, shrinkage-claims/stronger-is-sooner, shrinkage-claims/error-untouched,
    shrinkage-claims/steep-first
  ]
  mark-penalties: [
    penalty-value, recall-penalty-terms, build-even-split, explain/identical-features,
    explain-penalties/three-penalties, explain-penalties/feature-selection, explain-penalties/even-weights,
    explain-penalties/why-elastic-net, penalty-claims/exact-zeros, penalty-claims/l1-signs,
    penalty-claims/l2-twins, penalty-claims/elastic-mix
  ]
  mark-assessment: [
    choose-by-validation, data-roles, build-optimism, explain/choosing-a-network, explain/why-minimum-flatters,
    explain-estimates/three-sets, explain-estimates/two-names, stopping-claims/choosing-size,
    stopping-claims/test-set-role, stopping-claims/minimum-is-optimistic, stopping-claims/validation-gradient,
    penalty-claims/best-score-flatters
  ]
  recall-stopping-terms: [
    explain-overfitting/occams-razor, explain-curves/signature, explain-curves/which-cross-validation,
    penalty-claims/occams-razor, stopping-claims/overfitting-sign, stopping-claims/one-split
  ]
  recall-penalty-terms: [explain-penalties/feature-selection, explain-penalties/the-objective]
  recall-slide-phrases: [explain-curves/four-lines]
  recall-patience-rule: [explain/the-procedure, explain-patience/why-reset, recall-stopping-terms]
  explain/why-patience: [recall-slide-phrases, explain-curves/four-lines]
  explain/why-stopping-regularizes: [recall-slide-phrases, build-stopping, shrinkage-claims/error-untouched]
  explain/derive-the-match: [explain/decay-or-stopping]
  explain/why-minimum-flatters: [
    explain-curves/slide-axes, minimum-flatters, stopping-claims/minimum-is-optimistic
  ]
  explain/getting-data-back: [explain/stopping-balance, stopping-claims/validation-gradient]
  explain/why-lambda-is-hyper: [explain-penalties/the-objective, penalty-claims/lambda-not-learnt]
  explain/why-l1-selects: [
    explain-penalties/feature-selection, recall-penalty-terms, penalty-claims/exact-zeros
  ]
  explain/three-remedies: [explain-overfitting/three-families, explain-overfitting/slide-titles]
  explain-overfitting/memorizing: [recall-slide-phrases]
  explain-overfitting/effective-capacity: [
    explain/three-remedies, explain-overfitting/dropout-idea, stopping-claims/nothing-removed,
    dropout-claims/parameters-stay
  ]
  explain-overfitting/occams-razor: [recall-stopping-terms]
  explain-overfitting/slide-titles: [recall-slide-titles]
  explain-overfitting/three-families: [recall-slide-titles]
  explain-curves/which-cross-validation: [
    recall-slide-titles, recall-slide-phrases, method-names, explain-overfitting/slide-titles
  ]
  explain-curves/out-of-the-gradient: [explain-curves/online-estimate, stopping-claims/validation-gradient]
  explain-curves/monotone-on-average: [
    recall-slide-phrases, explain/why-overfit, explain-curves/signature, stopping-claims/training-trend
  ]
  explain-curves/online-estimate: [recall-slide-phrases]
  explain-patience/choosing-patience: [recall-stopping-terms]
  explain-patience/why-jagged: [explain/why-patience]
  explain-patience/just-before-the-rise: [explain/why-patience, stopping-claims/hindsight]
  explain-patience/why-reset: [explain/the-procedure, stopping-claims/counter-reset]
  explain-patience/record-at-infinity: [explain/the-procedure]
  explain-patience/goal-and-algorithm: [explain-curves/best-epoch]
  explain-shrinkage/small-weights: [explain/why-stopping-regularizes]
  explain-shrinkage/epochs-as-complexity: [shrinkage-claims/epochs-as-complexity]
  explain-shrinkage/the-factor-two: [
    explain/derive-the-match, explain/decay-or-stopping, steps-and-strength, exact-steps, derive-shrinkage,
    shrinkage-claims/rate-and-steps, shrinkage-claims/stronger-is-sooner
  ]
  explain-shrinkage/reading-the-match: [
    explain/derive-the-match, explain/decay-or-stopping, explain-shrinkage/the-factor-two, steps-and-strength,
    exact-steps, derive-shrinkage, shrinkage-claims/rate-and-steps, shrinkage-claims/stronger-is-sooner,
    explain-shrinkage/curvature, recall-stopping-terms
  ]
  explain-estimates/a-heuristic: [recall-slide-phrases, explain/stopping-balance]
  explain-estimates/curve-and-minimum: [
    explain/why-minimum-flatters, explain-curves/slide-axes, recall-slide-phrases, explain-estimates/three-sets,
    stopping-claims/minimum-is-optimistic, stopping-claims/fixed-epoch
  ]
  explain-estimates/lower-yet-worse: [stopping-claims/lower-is-not-better]
  explain-estimates/two-names: [explain/choosing-a-network, stopping-claims/choosing-size]
  explain-estimates/why-cheapest: [explain/stopping-balance, explain/decay-or-stopping]
  explain-penalties/model-complexity: [penalty-claims/polynomial-fit]
  explain-penalties/where-zeros-select: [
    explain-penalties/feature-selection, recall-penalty-terms, penalty-claims/unused-feature
  ]
  explain-penalties/even-weights: [
    explain/identical-features, explain-penalties/why-elastic-net, duplicate-features, recall-penalty-terms,
    penalty-claims/l2-twins
  ]
  explain-penalties/why-elastic-net: [
    explain/identical-features, recall-penalty-terms, penalty-claims/elastic-mix
  ]
  explain-penalties/own-regularizer: [explain/beyond-norms]
  explain-penalties/constraints: [explain/beyond-norms]
  stopping-claims/memorizing: [explain-overfitting/memorizing, recall-slide-phrases]
  stopping-claims/overfitting-sign: [explain-curves/signature]
  stopping-claims/descent-goes-on: [explain/why-overfit]
  stopping-claims/online-estimate: [explain-curves/online-estimate, recall-slide-phrases]
  stopping-claims/where-it-stops: [recall-stopping-terms]
  stopping-claims/returned-weights: [recall-stopping-terms]
  stopping-claims/own-size: [explain-curves/comparing-sums]
  stopping-claims/rescaled-curve: [explain-curves/comparing-sums]
  stopping-claims/any-error-function: [explain-curves/for-classification]
  stopping-claims/merged-validation: [explain/getting-data-back, explain-estimates/size-of-the-split]
  stopping-claims/own-noise: [explain/why-overfit, build-overfitting]
  stopping-claims/retrain-length: [explain/getting-data-back, retrain]
  stopping-claims/score-by-minimum: [explain/choosing-a-network, choose-by-validation]
  stopping-claims/best-epoch-shifts: [explain/getting-data-back]
  stopping-claims/run-to-run: [explain-estimates/a-heuristic]
  stopping-claims/choosing-size: [explain/choosing-a-network]
  stopping-claims/test-set-role: [explain/why-minimum-flatters, explain-estimates/three-sets]
  penalty-claims/what-complexity-is: [explain-penalties/model-complexity]
  penalty-claims/effective-capacity: [explain-overfitting/effective-capacity, recall-stopping-terms]
  penalty-claims/fits-noise-too: [explain-overfitting/universal-approximation]
  penalty-claims/occams-razor: [explain-overfitting/occams-razor]
  penalty-claims/lambda-trades: [explain-penalties/the-objective, explain/why-lambda-is-hyper]
  penalty-claims/decay-limits-size: [explain/three-remedies, method-names]
  penalty-claims/lambda-on-held-out: [explain/why-lambda-is-hyper]
  penalty-claims/twins-sum: [explain/identical-features, build-even-split]
  penalty-claims/pull-near-zero: [explain/why-l1-selects]
  penalty-claims/first-layer: [explain-penalties/where-zeros-select]
  penalty-claims/unused-feature: [explain-penalties/feature-selection]
  penalty-claims/elastic-mix: [recall-penalty-terms]
  penalty-claims/elastic-knobs: [explain-penalties/why-elastic-net, recall-penalty-terms]
  penalty-claims/own-regularizer: [explain-penalties/own-regularizer, explain/beyond-norms]
  penalty-claims/sign-constraint: [explain-penalties/constraints, explain/beyond-norms]
  penalty-claims/tied-weights: [explain-penalties/constraints, explain/beyond-norms]
  penalty-claims/iteration-cap: [explain/beyond-norms]
  penalty-claims/l2-twins: [explain/identical-features, duplicate-features]
  penalty-claims/l1-twins: [explain/identical-features]
  shrinkage-claims/small-is-linear: [explain-shrinkage/small-weights, explain/why-stopping-regularizes]
  shrinkage-claims/reach-is-a-bound: [reach, explain-shrinkage/bounded-reach, explain/why-stopping-regularizes]
  shrinkage-claims/start-matters: [explain-shrinkage/large-start]
  shrinkage-claims/curvature-meaning: [explain-shrinkage/curvature]
  shrinkage-claims/geometric-approach: [explain-shrinkage/descent-share, derive-shrinkage]
  stopping-claims/starts-small: [explain/why-stopping-regularizes, explain-shrinkage/large-start, build-stopping]
  shrinkage-claims/flat-shrunk-most: [explain/flat-directions]
  shrinkage-claims/steep-first: [explain/flat-directions]
  shrinkage-claims/ridge-directions: [explain-shrinkage/ridge-link]
  shrinkage-claims/the-half: [explain-shrinkage/the-factor-two]
  shrinkage-claims/one-run-many-doses: [explain-estimates/why-cheapest]
  dropout-claims/co-adaptation: [
    explain-overfitting/dropout-idea, explain/why-dropout-works, explain/three-remedies
  ]
  dropout-claims/fresh-mask: [explain-overfitting/dropout-idea, explain/why-dropout-works]
  dropout-claims/classic-scale: [dropout-forward]
  dropout-claims/inverted-scale: [dropout-forward]
  dropout-claims/mask-count: [dropout-counts]
